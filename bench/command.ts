import { statSync, writeFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { corpusPath, hasCorpus } from "@turnfold/test/corpus";
import { runCommand } from "@turnfold/test/processes";
import { COMMAND } from "./harness/deploy.ts";
import { medianOfEach, timed } from "./harness/measure.ts";
import type { RunOptions } from "./harness/options.ts";
import { type Figure, formatNumber, report } from "./harness/report.ts";
import { syntheticSessionFile } from "./inputs/synthetic-session.ts";

/** Each is of about 1 MB. */
const CORPUS_FILES = ["pi-gpt-v3.jsonl", "anthropic-go.json"];
const KEEP_TOKENS = 2000;

/** Reads, parses, serializes and writes the file. */
const FLOOR = `
  const [file, out] = process.argv.slice(1);
  const text = fs.readFileSync(file, "utf8");
  const records = file.endsWith(".jsonl") ? text.trim().split("\\n") : [text];
  fs.writeFileSync(out, records.map((record) => JSON.stringify(JSON.parse(record))).join("\\n"));`;

export async function run({ scratch, quick }: RunOptions): Promise<void> {
  const plan = quick ? { rounds: 1 } : { rounds: 5 };
  async function compare(what: string, args: string[], floorArgs: string[]): Promise<Figure> {
    const contenders = [() => timeProcess(COMMAND, args), () => timeProcess([process.execPath], floorArgs)];
    const [value = NaN, bare = NaN] = await medianOfEach(contenders, plan);
    return { what, value, unit: "ms", beside: { name: "floor", value: bare } };
  }

  const synthetic = (messages: number, compacted: boolean): string => {
    const file = join(scratch, `${messages}-messages${compacted ? "" : "-never-compacted"}.jsonl`);
    writeFileSync(file, syntheticSessionFile(messages, { seed: "command", compacted }));
    return file;
  };
  const many = quick ? 2000 : 20_000;
  const inputs: Array<[file: string, atMost?: number]> = [
    [synthetic(100, true)],
    [synthetic(many, true), 4],
    [synthetic(many, false), 4],
    ...(hasCorpus ? CORPUS_FILES.map((name): [string, number] => [corpusPath(name), 5]) : []),
  ];
  const figures = [await compare("--version", ["--version"], ["--eval", "0"])];
  for (const [file, atMost] of inputs) {
    const out = join(scratch, `compacted${extname(file)}`);
    const what = `compact ${basename(file)} (${formatNumber(statSync(file).size / 1000)} kB)`;
    const args = ["compact", file, "--keep", String(KEEP_TOKENS), "--out", out];
    const figure = await compare(what, args, ["--eval", FLOOR, file, out]);
    figures.push({ ...figure, ...(atMost && { target: { of: "ratio", atMost } }) });
  }
  report(
    [
      `The built command from start to exit, with --keep ${KEEP_TOKENS}, --out and an extractive summary. Median of ${plan.rounds} runs.`,
      "Floor: a Node process that reads, parses, serializes and writes the same file.",
      ...(hasCorpus ? [] : ["The corpus's files are left out: TURNFOLD_CORPUS names no folder."]),
    ],
    figures,
  );
}

async function timeProcess(command: string[], args: string[]): Promise<number> {
  const { ms, result } = await timed(() => runCommand(args, { command }));
  if (result.code !== 0) throw new Error(`${args.join(" ")} failed:\n${result.stderr}`);
  return ms;
}
