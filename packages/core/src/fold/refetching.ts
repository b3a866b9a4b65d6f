import { isRecallName } from "../decide/has-recall.ts";
import type { Thread } from "../decide/thread.ts";
import { textOf } from "../entries/view-text.ts";
import type { BranchMessage } from "../view/project-path.ts";

/** Smaller outputs repeat by chance, and cost little to fetch again. */
const LEAST_OUTPUT_TOKENS = 200;
const REMEMBERED_OUTPUTS = 60;
const HASH_CHARACTERS = 6;
/** Above this share of the tool traffic since the last fold, the agent is working against the folds. */
const MOST_REFETCHED_SHARE = 0.25;
const GROWTH = 1.5;
const MOST_KEEP_FACTOR = 3;

/** How many times `keepRecentTokens` the next fold keeps: more while the agent fetches again what was folded. */
export function nextKeepFactor(thread: Thread): number {
  const { compaction, messages } = thread.branch;
  if (!compaction?.fold) return 1;
  const { keepFactor, outputs } = compaction.fold;
  const since = messages.filter(({ logged }) => logged.position > compaction.position);
  const recallIds = new Set<string>();
  let [refetched, all] = [0, 0];
  for (const stored of since) {
    const { parts } = thread.format.view(stored.whole);
    for (const part of parts) if (part.type === "toolCall" && isRecallName(part.name)) recallIds.add(part.id);
    const results = parts.filter((part) => part.type === "toolResult");
    if (results.length > 0) all += stored.tokens;
    const isRecalled = results.some(({ callId }) => recallIds.has(callId));
    if (isRecalled || outputHashes(thread, [stored]).some((hash) => outputs.includes(hash)))
      refetched += stored.tokens;
  }
  return refetched > MOST_REFETCHED_SHARE * all
    ? Math.min(MOST_KEEP_FACTOR, keepFactor * GROWTH)
    : Math.max(1, keepFactor / Math.sqrt(GROWTH));
}

/** Hashes of the newest large outputs that have been folded, by which the same output is known if it comes again. */
export function foldedOutputs(thread: Thread, span: readonly BranchMessage[]): string[] {
  const earlier = thread.branch.compaction?.fold?.outputs ?? [];
  return [...earlier, ...outputHashes(thread, span)].slice(-REMEMBERED_OUTPUTS);
}

function outputHashes({ format, deps }: Thread, messages: readonly BranchMessage[]): string[] {
  return messages
    .filter(({ tokens }) => tokens >= LEAST_OUTPUT_TOKENS)
    .flatMap(({ whole }) => format.view(whole).parts)
    .flatMap((part) =>
      part.type === "toolResult" ? deps.digest(textOf(part.content)).slice(0, HASH_CHARACTERS) : [],
    );
}
