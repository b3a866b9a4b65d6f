import type { RunOptions } from "./options.ts";

// Unlike a signal's default, `exit` ends the servers that this process has started.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

const [name, options = ""] = process.argv.slice(2);
const { run } = (await import(`../${name}.ts`)) as { run: (options: RunOptions) => Promise<void> };
await run(JSON.parse(options) as RunOptions);
// Peers leave timers behind. The channel is closed first, so that the last verdicts arrive.
process.once("disconnect", () => process.exit()).disconnect?.();
