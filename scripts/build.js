/** Sets up, and builds the site. */
import { readOptions } from "./options.js";
import { setUpBuild } from "./setup.js";

export const options = readOptions();
setUpBuild();
const { buildSite } = await import("./site.js"); // it needs the packages that were just installed
await buildSite(options);
console.log(`Built ${options.out}`);
