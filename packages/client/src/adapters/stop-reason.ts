import type { PreparedContext } from "../keeper/keeper-types.ts";

/** Claude can answer an overflow with a 200, and a reply that stops where the window ends. */
export async function reportStopReason(
  context: PreparedContext<unknown>,
  stopReason: unknown,
): Promise<void> {
  if (stopReason === "model_context_window_exceeded") {
    await context.reportRejection({ code: stopReason, message: stopReason });
  }
}
