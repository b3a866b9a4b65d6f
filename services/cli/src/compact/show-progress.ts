import type { PositionedEvent } from "@turnfold/protocol";

const FRAMES = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MS = 100;

/**
 * Reports each retry on standard error, under a spinner when that is a terminal. Resolves when the events end.
 */
export async function showProgress(label: string, events: AsyncIterable<PositionedEvent>): Promise<void> {
  const { stderr } = process;
  const startedAt = performance.now();
  const draw = (line: string): void => {
    if (stderr.isTTY) stderr.write(`\r\u001B[2K${line}`);
  };
  const spin = (): void => {
    const elapsedMs = performance.now() - startedAt;
    const frame = FRAMES[Math.floor(elapsedMs / FRAME_MS) % FRAMES.length];
    draw(`${frame} ${label} (${Math.floor(elapsedMs / 1000)} s)`);
  };

  spin();
  const spinner = setInterval(spin, FRAME_MS);
  try {
    for await (const { event } of events) {
      if (event.type !== "summarization_retry_scheduled") continue;
      draw("");
      const { attempt, maxAttempts, delayMs, errorMessage } = event;
      console.error(
        `Retry ${attempt} of ${maxAttempts} in ${(delayMs / 1000).toFixed(1)} s: ${errorMessage}`,
      );
    }
  } finally {
    clearInterval(spinner);
    draw("");
  }
}
