/** What the build fills in. */

interface Asset {
  path: string;
  size: number;
  integrity: string;
}

declare const ASSETS: Record<
  "wasm" | "runtime" | "stdlib" | "package" | "model" | "micropip" | "charset-normalizer",
  Asset
>;
declare const PYODIDE_LOCK: import("pyodide").Lockfile;
declare const WORKER: string;
declare const PRECACHE: { url: string; integrity: string; revision: string | null }[];

declare module "*.css";
