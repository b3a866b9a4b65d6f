import { TurnfoldError } from "@turnfold/protocol";
import type { Redaction, SessionState } from "../log/state.ts";
import type { Decision } from "./decision.ts";

/** Every later request is searched for each of them. */
export const MOST_REDACTIONS = 20;
/** If a redaction's process dies, writes go on after this long. */
export const HOLD_MS = 5000;

export function assertMayRedact({ redactions = [] }: SessionState): void {
  if (redactions.length >= MOST_REDACTIONS)
    throw new TurnfoldError("too_large", `A session may have at most ${MOST_REDACTIONS} texts redacted`);
}

/** Has other commands wait, so that a redaction's copy of the log can take its place. */
export function holdWrites(decision: Decision): void {
  decision.record({ type: "writes_held" });
}

/** Clocks differ, so the hold may seem to lie ahead. */
export const isHeld = ({ heldAt }: SessionState, now: number): boolean =>
  heldAt !== undefined && Math.abs(now - heldAt) < HOLD_MS;

/** Ends the copy of a log that was made without a text. */
export function recordRedaction(
  decision: Decision,
  { redaction, places }: { redaction: Redaction; places: number },
): void {
  decision.record({ type: "text_redacted", redaction, places });
}

/** Corrects the totals that were measured while the entries still held the text. */
export function remeasure(decision: Decision): void {
  for (const { id, totals: before } of decision.session.threads) {
    decision.switchTo(id);
    const totals = decision.measure();
    if (totals.tokens !== before.tokens || totals.systemTokens !== before.systemTokens)
      decision.record({ type: "context_measured", totals });
  }
  decision.switchTo(decision.session.mainThreadId);
}
