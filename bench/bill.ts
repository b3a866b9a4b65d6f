import { globSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { ReplayReport } from "@turnfold/cli/replay";
import { corpusPath } from "@turnfold/test/corpus";
import { runCommand } from "@turnfold/test/processes";
import type { RunOptions } from "./harness/options.ts";
import { type Figure, report } from "./harness/report.ts";

const READ = 0.1;
const WRITE = 1.25;
const READ_PRICES = [0.025, 0.05, 0.1];
const WINDOWS = [
  { window: 200_000, label: "200k", billAtMost: 0.6, summariesAtMost: 3 },
  { window: 1_000_000, label: "1M", billAtMost: 0.37 },
];
const FOLDING_WINDOW = 200_000;

async function replay(
  files: string[],
  window: number,
  read: number,
  ...more: string[]
): Promise<ReplayReport> {
  const options = ["--window", window, "--cache-read", read, "--cache-write", WRITE].map(String);
  const { code, stdout, stderr } = await runCommand(["replay", ...files, ...options, ...more, "--json"]);
  if (code !== 0) throw new Error(stderr);
  return JSON.parse(stdout) as ReplayReport;
}

const corpusFiles = (pattern: string): string[] =>
  globSync(pattern, { cwd: corpusPath(""), exclude: ["provider-errors.json"] })
    .sort()
    .map(corpusPath);

async function besidePi({
  window,
  label,
  billAtMost,
  summariesAtMost,
}: (typeof WINDOWS)[number]): Promise<Figure[]> {
  const { none, pi, turnfold } = (await replay(corpusFiles("pi-*.jsonl"), window, READ)).total;
  const figure = (what: string, field: keyof typeof pi, unit: Figure["unit"], atMost?: number): Figure => ({
    what: `${label}, ${what}`,
    value: turnfold[field],
    unit,
    beside: { name: "Pi", value: pi[field] },
    ...(atMost && { target: { of: "ratio", atMost } }),
  });
  return [
    figure("bill", "bill", "USD", billAtMost),
    { ...figure("bill", "bill", "USD"), beside: { name: "no compaction", value: none.bill } },
    figure("mean context", "meanContext", "tokens"),
    figure("peak context", "peakContext", "tokens"),
    figure("summarizer calls", "summarizerCalls", "calls", summariesAtMost),
    figure("waits for a summary", "waits", "calls"),
    figure(`used something out of view, of ${turnfold.calls}`, "outOfViewCalls", "calls"),
    { what: `${label}, folds`, value: turnfold.folds, unit: "folds" },
  ];
}

async function besideFoldingOff(read: number, foldingOff: string): Promise<Figure[]> {
  const files = corpusFiles("**/*.{json,jsonl}");
  const [on, off] = await Promise.all([
    replay(files, FOLDING_WINDOW, read),
    replay(files, FOLDING_WINDOW, read, "--config", foldingOff),
  ]);
  return on.files.map(({ file, policies }, index) => ({
    what: `reads at ${read}, ${basename(file)}`,
    value: policies.turnfold.bill,
    unit: "USD",
    beside: { name: "folding off", value: off.files[index]!.policies.turnfold.bill },
    target: { of: "ratio", atMost: 1.05 },
  }));
}

export async function run({ quick, scratch }: RunOptions): Promise<void> {
  const foldingOff = join(scratch, "folding-off.json");
  writeFileSync(foldingOff, JSON.stringify({ compaction: { fold: false } }));
  const figures = (await Promise.all(WINDOWS.map(besidePi))).flat();
  for (const read of quick ? [] : READ_PRICES) figures.push(...(await besideFoldingOff(read, foldingOff)));
  report(
    [
      `turnfold replay, with cache writes at ${WRITE} of each model's input price. Its output lists the assumptions.`,
      `Beside Pi: totals over the corpus's Pi sessions at their recorded times, with cache reads at ${READ}.`,
      ...(quick ? [] : [`Beside folding off: each session, with a window of ${FOLDING_WINDOW} tokens.`]),
    ],
    figures,
  );
}
