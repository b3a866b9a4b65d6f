#!/usr/bin/env node
// Plain JavaScript, since it must start on a Node that is too old for the command itself.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { constants } from "node:os";
import { fileURLToPath } from "node:url";

// Before 24.6, zlib ignores the zstd dictionary that the Redis store's records need.
const OLDEST_NODE = "24.6";
const command = new URL("../services/cli/dist/main.js", import.meta.url);

function fail(message) {
  process.stderr.write(`error: ${message}\n`);
  process.exit(1);
}

/** Of the optional dependencies, only the Node that runs on this platform gets installed. */
function findPinnedNode() {
  const require = createRequire(import.meta.url);
  const platform = `${process.platform}-${process.arch}`;
  const pinned = Object.keys(require("../package.json").optionalDependencies);
  try {
    return require.resolve(`${pinned.find((name) => name.endsWith(platform))}/bin/node`);
  } catch {
    return fail(
      `turnfold needs Node ${OLDEST_NODE} or newer. This is ${process.version}, and the optional dependency ` +
        `that brings a newer one is not installed for ${platform}.`,
    );
  }
}

function runOnPinnedNode() {
  const endWithLauncher = new URL("end-with-launcher.js", import.meta.url).href;
  const args = ["--import", endWithLauncher, fileURLToPath(command), ...process.argv.slice(2)];
  const child = spawn(findPinnedNode(), args, { stdio: ["inherit", "inherit", "inherit", "ipc"] });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
  child.on("error", (error) => fail(`cannot start Node ${OLDEST_NODE}: ${error.message}`));
  child.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
}

if (!existsSync(command)) fail("turnfold is not built. Run the `build` script in its checkout first.");
const isNewEnough = process.versions.node.localeCompare(OLDEST_NODE, "en", { numeric: true }) >= 0;
if (isNewEnough) await import(command.href);
else runOnPinnedNode();
