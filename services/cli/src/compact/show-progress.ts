import type { PositionedEvent } from "@turnfold/protocol";
import { showStatusLine } from "../status-line.ts";

const FRAMES = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MS = 100;

/**
 * Reports each retry on standard error, under a spinner when that is a terminal. Resolves when the events end.
 */
export async function showProgress(label: string, events: AsyncIterable<PositionedEvent>): Promise<void> {
  const startedAt = performance.now();
  const spin = (): void => {
    const elapsedMs = performance.now() - startedAt;
    const frame = FRAMES[Math.floor(elapsedMs / FRAME_MS) % FRAMES.length];
    showStatusLine(`${frame} ${label} (${Math.floor(elapsedMs / 1000)} s)`);
  };

  spin();
  const spinner = setInterval(spin, FRAME_MS);
  try {
    for await (const { event } of events) {
      if (event.type !== "summarization_retry_scheduled") continue;
      showStatusLine("");
      const { attempt, maxAttempts, delayMs, errorMessage } = event;
      console.error(
        `Retry ${attempt} of ${maxAttempts} in ${(delayMs / 1000).toFixed(1)} s: ${errorMessage}`,
      );
    }
  } finally {
    clearInterval(spinner);
    showStatusLine("");
  }
}
