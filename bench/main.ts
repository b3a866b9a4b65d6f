/** Runs the benchmarks one after another, each in a process of its own, and lists the targets they missed. */
import { execFileSync, fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { hasCorpus } from "@turnfold/test/corpus";
import type { Benchmark } from "./harness/benchmarks.ts";
import { describeMachine } from "./harness/describe-machine.ts";
import { type RunOptions, readArguments } from "./harness/options.ts";
import type { Verdict } from "./harness/report.ts";

const PEERS_OFFLINE = {
  MASTRA_TELEMETRY_DISABLED: "1",
  MASTRA_OFFLINE: "1",
  PI_OFFLINE: "1",
  PI_TELEMETRY: "0",
  OPENAI_AGENTS_DISABLE_TRACING: "1",
  LANGSMITH_TRACING: "false",
  LANGSMITH_TRACING_V2: "false",
  LANGCHAIN_TRACING: "false",
  LANGCHAIN_TRACING_V2: "false",
};

function buildCommand(): void {
  const root = resolve(import.meta.dirname, "..");
  execFileSync(join(root, "node_modules/.bin/tsdown"), { cwd: join(root, "services/cli"), stdio: "pipe" });
}

async function runAlone({ name }: Benchmark, options: RunOptions, verdicts: Verdict[]): Promise<boolean> {
  const child = fork(join(import.meta.dirname, "harness/run-one.ts"), [name, JSON.stringify(options)], {
    env: { ...process.env, ...PEERS_OFFLINE },
  });
  child.on("message", ({ what, met }: Verdict) => verdicts.push({ what: `${name}: ${what}`, met }));
  await once(child, "close");
  return child.exitCode === 0;
}

async function main(): Promise<void> {
  const { chosen, ...settings } = readArguments(process.argv.slice(2));
  using scratch = mkdtempDisposableSync(join(tmpdir(), "turnfold-bench-"));
  // Ctrl-C reaches the running benchmark too. Outliving it lets the scratch folder be removed.
  let interrupted = false;
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => (interrupted = true));
  console.log(describeMachine());
  if (settings.quick)
    console.log("--quick: small sizes and few rounds. The targets are set for the full sizes.");
  buildCommand();

  const verdicts: Verdict[] = [];
  const [failed, leftOut]: [string[], string[]] = [[], []];
  for (const benchmark of chosen) {
    if (interrupted) break;
    console.log(`\n== ${benchmark.name}: ${benchmark.title}`);
    if (benchmark.needsCorpus && !hasCorpus) {
      console.log("Left out: it needs real sessions, and TURNFOLD_CORPUS names no folder.");
      leftOut.push(benchmark.name);
      continue;
    }
    const startedAt = performance.now();
    if (!(await runAlone(benchmark, { ...settings, scratch: scratch.path }, verdicts)))
      failed.push(benchmark.name);
    console.log(`(${Math.round((performance.now() - startedAt) / 1000)} s)`);
  }

  const missed = verdicts.filter(({ met }) => !met);
  console.log(`\n== ${verdicts.length - missed.length} of ${verdicts.length} targets met`);
  for (const { what } of missed) console.log(`Missed: ${what}`);
  if (leftOut.length > 0) console.log(`Left out: ${leftOut.join(", ")}`);
  if (failed.length > 0) console.log(`Failed to finish: ${failed.join(", ")}`);
  process.exitCode = Number(failed.length > 0 || interrupted);
}

await main();
