import type { SessionEvent } from "@turnfold/protocol";
import { tokenChange } from "../text/quantities.ts";
import { duration } from "../text/times.ts";
import type { Tone } from "../ui/badge.tsx";

/** The latest thing that the page has to say about the session. */
export interface News {
  tone: Tone;
  text: string;
  /** Set on news about running work, which is out of date once that work ends. */
  isProgress?: boolean;
}

/** `null` withdraws the earlier news, and `undefined` leaves it standing. */
export function describeEvent(event: SessionEvent): News | null | undefined {
  switch (event.type) {
    case "compaction_start":
    case "navigation_start":
      return null;
    case "summarization_retry_scheduled": {
      const retry = `Retry ${event.attempt} of ${event.maxAttempts} after ${duration(event.delayMs)}`;
      return { tone: "warning", text: `${retry}: ${event.errorMessage}`, isProgress: true };
    }
    case "compaction_end": {
      if (!event.result) return describeEnd("Compaction", event);
      const change = tokenChange(event.result.tokensBefore, event.result.estimatedTokensAfter);
      return { tone: "good", text: `Compacted: ${change} tokens.` };
    }
    case "navigation_end":
      return describeEnd("Move", { ...event, aborted: event.aborted || event.cancelled });
    default:
      return undefined;
  }
}

function describeEnd(what: string, end: { aborted: boolean; errorMessage?: string }): News | undefined {
  if (end.aborted) return stoppedNews(what);
  return end.errorMessage ? { tone: "danger", text: `${what} failed: ${end.errorMessage}` } : undefined;
}

export const stoppedNews = (what: string): News => ({
  tone: "plain",
  text: `${what} stopped. Nothing was changed.`,
});
