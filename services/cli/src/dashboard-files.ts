import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";

// The bundle is written to `dist`, beside `src`, so this path holds in a checkout and in the installed package.
const packageDir = join(import.meta.dirname, "../../dashboard");

export const dashboardDir: string = join(packageDir, "dist");

export const isDashboardBuilt = (): boolean => existsSync(join(dashboardDir, "index.html"));

/** For a checkout. The installed package has the dashboard built. */
export function buildDashboard(): void {
  const vite = "node_modules/vite/bin/vite.js";
  execFileSync(process.execPath, [vite, "build", "--logLevel", "error"], {
    cwd: packageDir,
    stdio: "inherit",
  });
}
