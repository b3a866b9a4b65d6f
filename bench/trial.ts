/**
 * The trial of what a summary can answer. It needs a real model, so it runs in steps over a folder:
 *
 *   node bench/trial.ts FOLDER
 *
 * It lists the requests that have no `.answer.md` beside them. Once all have, it puts each span's texts under
 * blind names in `judging/SPAN`. A judge writes `verdicts-N.json` there: for each text and question, a quotation
 * that gives the answer, or null. Then it prints the scores.
 */
import { hash } from "node:crypto";
import { globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { countText } from "@turnfold/formats";
import { openMailbox } from "./trial/mailbox.ts";
import { type Question, readSpans } from "./trial/spans.ts";
import { WRITERS } from "./trial/writers.ts";

type Verdicts = Record<string, Record<string, string | null>>;
interface Score {
  tokens: number[];
  marks: Array<{ half: Question["half"]; answered: boolean }>;
}

const folder = process.argv[2]!;
const scores = new Map<string, Score>();
const squeezed = (text: string): string => text.replaceAll(/[^\p{L}\p{N}]/gu, "");

for (const span of readSpans()) {
  const judging = join(folder, "judging", span.name);
  mkdirSync(judging, { recursive: true });
  for (const stale of globSync(join(judging, "text-*.md"))) rmSync(stale);
  const questions = span.questions.map(({ id, question, answer }) => ({ id, question, answer }));
  writeFileSync(join(judging, "questions.json"), JSON.stringify(questions, null, 1));
  const allVerdicts = globSync(join(judging, "verdicts-*.json")).map(
    (path) => JSON.parse(readFileSync(path, "utf8")) as Verdicts,
  );

  for (const [writer, write] of Object.entries(WRITERS)) {
    await using mailbox = await openMailbox(join(folder, "mailbox"));
    const text = await write(span, mailbox);
    if (text === undefined) {
      console.log(`Unanswered, for ${writer} on ${span.name}: ${mailbox.unanswered.join(" ")}`);
      continue;
    }
    const blindName = `text-${hash("sha256", text).slice(0, 6)}`;
    writeFileSync(join(judging, `${blindName}.md`), text);

    const row = span.ends.length > 1 ? `${writer}, after ${span.ends.length} summaries` : writer;
    const score = scores.get(row) ?? { tokens: [], marks: [] };
    scores.set(row, score).get(row)!.tokens.push(countText(text));
    for (const quotations of allVerdicts
      .map((verdicts) => verdicts[blindName])
      .filter((found) => found !== undefined)) {
      // A verdict counts only if its quotation is in the text.
      const answers = (id: string): boolean =>
        Boolean(quotations[id]) && squeezed(text).includes(squeezed(quotations[id]!));
      score.marks.push(...span.questions.map(({ id, half }) => ({ half, answered: answers(id) })));
    }
  }
}

const share = (marks: Score["marks"]): string =>
  `${((100 * marks.filter(({ answered }) => answered).length) / marks.length).toFixed(1)}% of ${marks.length}`;
console.table(
  [...scores].map(([text, { tokens, marks }]) => ({
    text,
    "mean tokens": Math.round(tokens.reduce((sum, count) => sum + count, 0) / tokens.length),
    all: share(marks),
    unseen: share(marks.filter(({ half }) => half === "unseen")),
  })),
);
