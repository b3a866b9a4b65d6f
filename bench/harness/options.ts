import { parseArgs } from "node:util";
import { messageOf } from "@turnfold/protocol";
import { type Benchmark, BENCHMARKS } from "./benchmarks.ts";

export interface RunOptions {
  quick: boolean;
  /** How long the soak lasts. */
  minutes: number;
  /** A folder that one run's benchmarks share, removed at its end. */
  scratch: string;
}

type Arguments = Omit<RunOptions, "scratch"> & { chosen: Benchmark[] };

const USAGE = [
  "Usage: pnpm bench [NAME…] [--quick] [--minutes N]",
  ...BENCHMARKS.map(
    ({ name, title, onRequest }) => `  ${name.padEnd(18)}${title}${onRequest ? " (only by name)" : ""}`,
  ),
].join("\n");

/** Ends the process with the usage, for `--help` or a mistake. */
export function readArguments(args: string[]): Arguments {
  try {
    const { values, positionals: names } = parseArgs({
      args,
      allowPositionals: true,
      options: { quick: { type: "boolean" }, minutes: { type: "string" }, help: { type: "boolean" } },
    });
    if (values.help) {
      console.log(USAGE);
      process.exit(0);
    }
    const unknown = names.find((name) => !BENCHMARKS.some((benchmark) => benchmark.name === name));
    if (unknown !== undefined) throw new Error(`No benchmark is named "${unknown}"`);
    const { quick = false } = values;
    const minutes = Number(values.minutes ?? (quick ? 0.25 : 10));
    if (!Number.isFinite(minutes) || minutes <= 0) throw new Error("--minutes takes a number above 0");
    const chosen = BENCHMARKS.filter(({ name, onRequest }) =>
      names.length > 0 ? names.includes(name) : !onRequest,
    );
    return { chosen, quick, minutes };
  } catch (error) {
    console.error(`${messageOf(error)}\n${USAGE}`);
    process.exit(2);
  }
}
