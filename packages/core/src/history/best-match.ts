import type { ThreadState } from "../log/state.ts";
import { align, type Alignment, type Identity } from "./align.ts";
import { hasOtherPrompt, type Prompt } from "./other-prompt.ts";
import type { StoredMessage } from "./outline.ts";
import type { SentHistory } from "./sent-history.ts";
import { volatilePositions } from "./volatile.ts";

/** Fewer equal messages than this, away from a branch's start, may be chance. */
const CONVINCING_SCORE = 4;

/** A history, aligned with one thread's branch. */
export interface ThreadMatch {
  thread: ThreadState;
  stored: StoredMessage[];
  alignment: Alignment;
}

export function* matchOf(
  thread: ThreadState,
  stored: StoredMessage[],
  sent: readonly Identity[],
): Generator<void, ThreadMatch> {
  const opening = [...volatilePositions(thread), ...(thread.trim?.head ?? [])];
  const marked =
    opening.length === 0
      ? stored
      : stored.map((message) =>
          opening.includes(message.position) ? { ...message, outlivesTrim: true } : message,
        );
  return { thread, stored, alignment: yield* align(marked, sent) };
}

/** The thread that a history continues or branches from. With none, the history is unrelated. */
export function bestMatch<Found extends ThreadMatch>(
  matches: readonly Found[],
  sent: SentHistory,
  prompt: Prompt,
  mainThreadId: number,
): Found | undefined {
  const related = matches.filter((match) => isRelated(match, sent, prompt));
  const bestScore = Math.max(...related.map(({ alignment }) => alignment.score));
  const best = related.filter(({ alignment }) => alignment.score === bestScore);
  if (best.length < 2) return best[0];
  const rank = (match: ThreadMatch): number[] => [
    Number(hasOtherPrompt(match.thread.config, prompt)),
    abandonedCount(match),
    Number(match.thread.id !== mainThreadId),
  ];
  const ranked = best.map((match) => ({ match, rank: rank(match) }));
  ranked.sort((a, b) => a.rank.map((value, index) => value - b.rank[index]!).find(Boolean) ?? 0);
  return ranked[0]!.match;
}

const abandonedCount = ({ stored, alignment }: ThreadMatch): number =>
  stored.length - 1 - alignment.pairs.at(-1)!;

function isRelated(match: ThreadMatch, sent: SentHistory, prompt: Prompt): boolean {
  const { pairs, revised, trimmed, score } = match.alignment;
  if (pairs.length === 0) return false;
  if (score >= CONVINCING_SCORE || (pairs[0] === 0 && revised[0] !== 0 && !trimmed)) return true;
  // A short overlap counts if the same agent goes on from it with a reply, or it has a reply in it.
  const goesOn = sent.messages.some(({ role }, index) => role === "assistant" && !revised.includes(index));
  const isRepeat = revised.length === 0 && pairs.length === sent.messages.length;
  return (goesOn || isRepeat) && abandonedCount(match) <= 1 && !hasOtherPrompt(match.thread.config, prompt);
}
