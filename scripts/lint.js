/** Checks the style, format and types of all code. */
import { PYTHON, run, setUpDevelopment } from "./setup.js";

setUpDevelopment();
run(PYTHON, "-m", "ruff", "check");
run(PYTHON, "-m", "ruff", "format", "--check");
run(PYTHON, "-m", "mypy");
run("npm", "exec", "--no", "--", "biome", "check", "--error-on-warnings");
run("npm", "exec", "--no", "--", "tsc");
