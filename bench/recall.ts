import type { Sessions } from "@turnfold/client";
import { isMessage } from "@turnfold/core";
import { openTurnfold } from "@turnfold/embedded";
import { readConversationFile } from "@turnfold/formats";
import { readCorpus } from "@turnfold/test/corpus";
import { median, timed } from "./harness/measure.ts";
import type { RunOptions } from "./harness/options.ts";
import { type Figure, report } from "./harness/report.ts";
import { TextSource } from "./inputs/synthetic-text.ts";
import { readQuestions } from "./recall/questions.ts";

const HITS = 5;
/** A session this long is searched through its index. */
const FILLER_MESSAGES = 5000;
const LONG = ", in a long session";
const QUERIES = [
  { field: "words", label: "search words", atLeast: 92 },
  { field: "question", label: "whole question", atLeast: 80 },
] as const;

export async function run({ quick }: RunOptions): Promise<void> {
  await using sessions = await openTurnfold({
    memory: true,
    env: {},
    config: { compaction: { enabled: false } },
  });
  const { tuning, unseen } = readQuestions();
  const entryIds = new Map<string, string[]>();
  for (const { session } of [...tuning, ...unseen]) {
    if (entryIds.has(session)) continue;
    entryIds.set(session, await storeSession(sessions, session, session, 0));
    entryIds.set(session + LONG, await storeSession(sessions, session + LONG, session, FILLER_MESSAGES));
  }

  const figures: Figure[] = [];
  for (const [half, questions] of Object.entries(quick ? { tuning } : { tuning, unseen })) {
    for (const { field, label, atLeast, suffix } of QUERIES.flatMap((query) =>
      ["", LONG].map((suffix) => ({ ...query, suffix })),
    )) {
      const places: number[] = [];
      const times: number[] = [];
      for (const { session, evidence, [field]: q } of questions) {
        const wanted = evidence.map((index) => entryIds.get(session + suffix)?.[index]);
        if (wanted.includes(undefined)) throw new Error(`${session} lacks the evidence for "${q}"`);
        const { ms, result } = await timed(() => sessions.recall(session + suffix, { q, limit: HITS }));
        places.push(result.hits.findIndex(({ entryId }) => wanted.includes(entryId)));
        times.push(ms);
      }
      const shareInFirst = (hits: number): number =>
        (100 * places.filter((place) => place >= 0 && place < hits).length) / places.length;
      const what = `${half} half (${questions.length}), ${label}${suffix}`;
      figures.push(
        {
          what: `${what}, in the first ${HITS}`,
          value: shareInFirst(HITS),
          unit: "%",
          ...(half === "unseen" && !suffix && { target: { of: "value", atLeast } }),
        },
        { what: `${what}, first`, value: shareInFirst(1), unit: "%" },
        { what: `${what}, median time`, value: median(times), unit: "ms" },
      );
    }
  }
  report(
    [
      "Questions for which recall returns a message that holds the answer. The questions are model-labelled.",
      `A long session has ${FILLER_MESSAGES} short messages of random words before the recorded ones.`,
      "Tune with --quick, which leaves the unseen half out.",
    ],
    figures,
  );
}

/** Returns the entry id of each of the file's messages. */
async function storeSession(
  sessions: Sessions,
  id: string,
  name: string,
  fillers: number,
): Promise<string[]> {
  const file = readConversationFile(readCorpus(name));
  const messages =
    file.kind === "messages" ? file.messages : file.entries.filter(isMessage).map(({ message }) => message);
  const text = new TextSource(name);
  const filler = Array.from({ length: fillers }, () => ({ role: "user", content: text.prose(10) }));
  if (fillers > 0) await sessions.append(id, { format: file.format, messages: filler });
  const entryIds: string[] = [];
  for (const message of messages)
    entryIds.push(...(await sessions.append(id, { format: file.format, messages: [message] })).entryIds);
  if (entryIds.length !== messages.length) throw new Error(`${name} was not stored message for message`);
  return entryIds;
}
