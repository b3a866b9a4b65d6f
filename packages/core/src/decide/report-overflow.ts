import type { ServedContext } from "../log/state.ts";
import { countedPrompt, gaugeOf } from "../tokens/gauge.ts";
import type { Decision } from "./decision.ts";
import { anchorCount, isStale, servedAt } from "./report-usage.ts";
import { shedBytes } from "./shed-bytes.ts";
import { startAutomatic } from "./start-compaction.ts";
import type { Thread } from "./thread.ts";
import type { Operation } from "./waiting.ts";

/** What a provider's overflow error states. */
export interface Overflow {
  contextWindow?: number;
  inputTokens?: number;
  outputTokens?: number;
  /** Set if the limit is not one of tokens. It then says nothing of the window. */
  measure?: "bytes" | "attachments";
  maxBytes?: number;
}

/** The share of the messages that may stay, when the limit does not explain the rejection. */
const SHRINK_TO = { first: 0.75, second: 0.5 };
/** For a run that has nothing left to remove. It ends at once, and counts as a try. */
const NO_CEILING = Number.MAX_SAFE_INTEGER;
const LEAST_GUESSED_TOKENS = 4000;

/** Answers with the run to wait for, or else with whether the caller should send its turn again. */
export function reportOverflow(
  decision: Decision,
  { overflow, contextVersion }: { overflow: Overflow; contextVersion?: number },
): Operation | { willRetry: boolean } {
  switchToOwner(decision, contextVersion);
  const threadId = decision.state.id;
  const verdict = decision.ask({ type: "overflow", stale: isStale(decision, contextVersion) });
  if (verdict === "retryTurn") return { willRetry: true };
  learn(
    decision,
    verdict === "start" && !overflow.measure
      ? { ...overflow, contextWindow: overflow.contextWindow ?? windowAtMost(decision) }
      : overflow,
    servedAt(decision.state, contextVersion),
  );
  if (!decision.settings.enabled) return { willRetry: false };
  if (verdict === "giveUp") {
    decision.record({ type: "overflow_abandoned" });
    return { willRetry: false };
  }
  const harder = verdict === "shrinkHarder";
  const ceiling =
    overflow.measure === "bytes"
      ? ceilingAfterShedding(decision, overflow, harder)
      : ceilingOf(decision, harder);
  if (verdict !== "join") return { id: startAutomatic(decision, { reason: "overflow", ceiling }), threadId };
  const run = decision.run!;
  if (run.ceiling === undefined) decision.record({ type: "overflow_joined", ceiling });
  return { id: run.id, threadId };
}

/** The provider has refused signed reasoning. None that is stored is sent again, so another try may succeed. */
export function reportStaleReasoning(
  decision: Decision,
  { contextVersion }: { contextVersion?: number },
): { willRetry: boolean } {
  switchToOwner(decision, contextVersion);
  const { format, session, state } = decision;
  const { reasoningRefusedAt = 0 } = state.config;
  if (!format.withoutSignedReasoning) return { willRetry: false };
  if (state.extendedAt < reasoningRefusedAt)
    return { willRetry: (contextVersion ?? Infinity) < reasoningRefusedAt };
  decision.record({ type: "configured", changes: { reasoningRefusedAt: session.version + 1 } });
  return { willRetry: true };
}

function switchToOwner(decision: Decision, contextVersion: number | undefined): void {
  const owner = decision.session.threads.find((thread) => servedAt(thread, contextVersion));
  if (owner) decision.switchTo(owner.id);
}

function learn(
  decision: Decision,
  { contextWindow, inputTokens, outputTokens }: Overflow,
  served: ServedContext | undefined,
): void {
  const { config } = decision.state;
  const changes = {
    ...(contextWindow && contextWindow !== config.learnedWindow && { learnedWindow: contextWindow }),
    ...(outputTokens && outputTokens !== config.learnedOutputTokens && { learnedOutputTokens: outputTokens }),
  };
  if (Object.keys(changes).length > 0) decision.record({ type: "configured", changes });
  const { state, settings, deps } = decision;
  const counted = served?.tokens ?? countedPrompt(state) + state.totals.tokens;
  if (inputTokens && inputTokens > gaugeOf(state, settings, deps, counted).tokens)
    anchorCount(decision, { reported: inputTokens, counted, position: state.leaf.position });
}

/** Where nobody has named the window, the rejected size bounds it, so that the next summary can be drafted. */
function windowAtMost({ gauge: { tokens, fixed }, settings, state }: Thread): number | undefined {
  const unnamed = settings.contextWindow === null || settings.contextWindow === state.config.learnedWindow;
  const believable = tokens - fixed >= Math.max(fixed, LEAST_GUESSED_TOKENS);
  return unnamed && believable ? Math.min(tokens, settings.contextWindow ?? Infinity) : undefined;
}

function ceilingOf({ gauge: { tokens, fixed }, settings: { limit } }: Thread, harder: boolean): number {
  if (!harder && limit !== null && tokens > limit) return limit;
  return Math.floor(fixed + (tokens - fixed) * (harder ? SHRINK_TO.second : SHRINK_TO.first));
}

function ceilingAfterShedding(decision: Decision, { maxBytes }: Overflow, harder: boolean): number {
  const share = shedBytes(decision, maxBytes, harder);
  const { tokens, fixed } = decision.gauge;
  return share === 1 ? NO_CEILING : Math.floor(fixed + (tokens - fixed) * share);
}
