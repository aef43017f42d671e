/** Installs what the other scripts need. It runs before any package is there, so it imports only Node's own modules. */
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
const WINDOWS = process.platform === "win32";
const VENV = join(ROOT, ".venv");
export const PYTHON = join(VENV, WINDOWS ? "Scripts/python.exe" : "bin/python");

/** @param {string} message @returns {never} */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Runs a command in the project's root, and ends this process if it fails.
 * @param {string} command
 * @param {string[]} args
 */
export function run(command, ...args) {
  // On Windows npm is a batch file, which only a shell can start.
  const { status, error } = spawnSync(command, args, {
    cwd: ROOT,
    stdio: "inherit",
    shell: WINDOWS && command === "npm",
  });
  if (status !== 0) fail(`Failed: ${[command, ...args].join(" ")}\n${error?.message ?? ""}`);
}

/**
 * Installs, unless `receipt` shows that it was done for `manifest` as it is now.
 * @param {string} manifest
 * @param {string} receipt
 * @param {() => void} install
 */
function installOnce(manifest, receipt, install) {
  const wanted = readFileSync(join(ROOT, manifest), "utf8");
  if (existsSync(receipt) && readFileSync(receipt, "utf8") === wanted) return;
  console.log(`Installing what ${manifest} lists…`);
  install();
  writeFileSync(receipt, wanted);
}

function systemPython() {
  const check = "import sys; sys.exit(sys.version_info < (3, 11))";
  const found = ["python3", "python", "py"].find((name) => spawnSync(name, ["-c", check]).status === 0);
  return found ?? fail("Python 3.11 or later is needed, and none is on the PATH.");
}

/** Enough to build the site: Node's packages, and a virtual environment with pip. */
export function setUpBuild() {
  installOnce("package-lock.json", join(ROOT, "node_modules/.installed"), () =>
    run("npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"),
  );
  if (spawnSync(PYTHON, ["-c", "import pip"]).status !== 0) run(systemPython(), "-m", "venv", "--clear", VENV);
}

/** Enough to lint and test. */
export function setUpDevelopment() {
  setUpBuild();
  const install = ["-m", "pip", "install", "--quiet", "--editable"];
  installOnce("pyproject.toml", join(VENV, ".installed"), () => {
    run(PYTHON, ...install, ".[dev]");
    console.log("Building KenLM, which checks the ARPA export. The first time, this takes a few minutes…");
    if (spawnSync(PYTHON, [...install, ".[arpa-check]"], { cwd: ROOT }).status !== 0) {
      console.warn("KenLM could not be built (it needs a C++ compiler), so the tests that use it will be skipped.");
    }
  });
}
