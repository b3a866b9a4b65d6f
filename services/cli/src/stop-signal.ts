import { constants } from "node:os";

/** One Ctrl-C arrives several times: from the terminal, and from each launcher that passes it on. */
const ECHO_MS = 1000;

/** Resolves on the first SIGINT or SIGTERM. A later one ends the process without waiting for the drain. */
export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    let firstAt: number | undefined;
    for (const signal of ["SIGINT", "SIGTERM"] as const) {
      process.on(signal, () => {
        if (firstAt === undefined)
          console.log("Stopping once the running work is done. Signal again to stop now.");
        firstAt ??= performance.now();
        if (performance.now() - firstAt > ECHO_MS) process.exit(128 + constants.signals[signal]);
        resolve();
      });
    }
  });
}
