/** Builds the site, and serves it to this machine alone. */
import { createServer } from "node:http";
import { options } from "./build.js";
import { fail } from "./setup.js";

const { default: sirv } = await import("sirv");
const server = createServer(sirv(options.out, { dev: true, etag: true }));
let { port } = options;

server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code !== "EADDRINUSE") fail(error.message);
  console.log(`Port ${port} is taken.`);
  server.listen(++port, "127.0.0.1");
});
server.on("listening", () => {
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`pyngram is at http://localhost:${address.port}/ (Ctrl+C stops it)`);
});
server.listen(port, "127.0.0.1");
