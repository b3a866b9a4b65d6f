import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { TestProject } from "vitest/node";

declare module "vitest" {
  interface ProvidedContext {
    dashboardDir: string;
  }
}

/** Runs once, before any test file, since Vite refuses to build one project twice at the same time. */
export default function buildPage(project: TestProject): () => void {
  const dashboardDir = mkdtempSync(join(tmpdir(), "turnfold-dashboard-"));
  execFileSync(process.execPath, ["node_modules/vite/bin/vite.js", "build", "--outDir", dashboardDir], {
    cwd: resolve(import.meta.dirname, "../../services/dashboard"),
    env: { ...process.env, NODE_ENV: "production" },
    stdio: "pipe",
  });
  project.provide("dashboardDir", dashboardDir);
  return () => rmSync(dashboardDir, { recursive: true });
}
