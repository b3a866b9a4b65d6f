import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const folders = (process.env.PATH ?? "").split(delimiter);

/** The browser that `TURNFOLD_CHROMIUM` names, or else the first one on PATH. */
export const chromiumPath: string | undefined =
  process.env.TURNFOLD_CHROMIUM ||
  NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
