import type { SessionEvent } from "@turnfold/protocol";
import { tokenChange } from "../text/quantities.ts";
import type { Tone } from "../ui/badge.tsx";

/** The latest thing that the page has to say about the session. */
export interface News {
  tone: Tone;
  text: string;
}

/** `null` withdraws the earlier news, and `undefined` leaves it standing. Failures are told by the status. */
export function describeEvent(event: SessionEvent): News | null | undefined {
  switch (event.type) {
    case "compaction_start":
    case "navigation_start":
      return null;
    case "compaction_end": {
      if (!event.result) return event.aborted ? stoppedNews("Compaction") : undefined;
      if (event.result.details.degraded) return null;
      const change = tokenChange(event.result.tokensBefore, event.result.estimatedTokensAfter);
      return { tone: "good", text: `Compacted: ${change} tokens.` };
    }
    case "navigation_end":
      return event.cancelled && !event.errorMessage ? stoppedNews("Move") : undefined;
    default:
      return undefined;
  }
}

export const stoppedNews = (what: string): News => ({
  tone: "plain",
  text: `${what} stopped. Nothing was changed.`,
});
