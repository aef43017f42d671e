/** Lints and runs every test or, given arguments, hands them to pytest. */
import { PYTHON, run, setUpDevelopment } from "./setup.js";

const selection = process.argv.slice(2);
setUpDevelopment();
if (selection.length === 0) await import("./lint.js");
run(PYTHON, "-m", "pytest", ...selection);
