import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";

const SPLIT_SEED = "recall-1";

const questionSchema = z.object({
  /** A file of the corpus. */
  session: z.string(),
  kind: z.enum(["error", "decision", "value", "change", "rule"]),
  question: z.string(),
  /** What an agent would search for, knowing only the question. */
  words: z.string(),
  /** The messages that hold the answer, counted from 0 among the file's messages. Any one of them will do. */
  evidence: z.array(z.int().nonnegative()).min(1),
});
export type Question = z.infer<typeof questionSchema>;

/** The ranking may be tuned on `tuning` alone. `unseen` is for the published figures. */
export function readQuestions(): { tuning: Question[]; unseen: Question[] } {
  const lot = ({ question }: Question): string => hash("sha256", `${SPLIT_SEED} ${question}`);
  const shuffled = readFileSync(join(import.meta.dirname, "model-labelled-questions.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => questionSchema.parse(JSON.parse(line)))
    .toSorted((one, other) => (lot(one) < lot(other) ? -1 : 1));
  const half = Math.floor(shuffled.length / 2);
  return { tuning: shuffled.slice(0, half), unseen: shuffled.slice(half) };
}
