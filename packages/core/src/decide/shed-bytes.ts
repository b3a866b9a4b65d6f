import { bytesOf, planShedding } from "../cut/shed-attachments.ts";
import type { Shortened } from "../cut/shorten.ts";
import type { Decision } from "./decision.ts";
import { appendEdits } from "./shorten-to-fit.ts";

/** The rest of a request is not measured, and the next step should fit too. */
const SHARE_OF_STATED_LIMIT = 0.8;
/** Of the messages' bytes, where the error states no limit. */
const SHRINK_TO = { first: 0.5, second: 0.25 };

/**
 * Answers a limit in bytes by taking out attachments, oldest first. Returns the share of the context that may
 * stay, which is below 1 if text must go too.
 */
export function shedBytes(decision: Decision, maxBytes: number | undefined, harder: boolean): number {
  let bytes = decision.branch.messages.reduce((sum, { message }) => sum + bytesOf(message), 0);
  const stated = SHARE_OF_STATED_LIMIT * (maxBytes ?? Infinity);
  const isExplained = stated < bytes && !harder;
  const target = isExplained
    ? stated
    : Math.min(stated, bytes * (harder ? SHRINK_TO.second : SHRINK_TO.first));

  const edits: Shortened[] = [];
  for (const { edit, savedBytes, isUnseen } of planShedding(decision)) {
    // The target may be a guess. What the model has not seen goes only when it is sure that it must.
    const mayFitNow = isExplained ? bytes <= maxBytes! : edits.length > 0 && !harder;
    if (bytes <= target || (isUnseen && mayFitNow)) {
      bytes = Math.min(bytes, target);
      break;
    }
    edits.push(edit);
    bytes -= savedBytes;
  }
  if (edits.length > 0) {
    appendEdits(decision, edits);
    decision.resetContext();
  }
  return bytes <= target ? 1 : target / bytes;
}
