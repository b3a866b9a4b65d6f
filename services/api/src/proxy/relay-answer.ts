import { commentFrame, eventFrame } from "../events/sse-frames.ts";
import type { StreamedAnswer, UpstreamAnswer } from "./call-upstream.ts";
import { parseObject } from "./read-provider-error.ts";

export interface Relay {
  /** The proxy asked for the usage and the caller did not. */
  hideUsage: boolean;
  /** Awaited before the answer's end is sent, so that the caller's next request cannot overtake it. */
  onUsage(usage: unknown): Promise<void>;
}

/** The answer's body as the caller gets it. */
export async function* relayAnswer(answer: UpstreamAnswer, relay: Relay): AsyncGenerator<Buffer | string> {
  if ("batches" in answer) return yield* relayStream(answer, relay);
  yield answer.body;
  await relay.onUsage(answer.usage);
}

async function* relayStream({ batches }: StreamedAnswer, relay: Relay): AsyncGenerator<string> {
  let usage: unknown;
  for await (const batch of batches) {
    let frames = "";
    for (const item of batch) {
      if ("comment" in item) {
        frames += commentFrame(item.comment);
        continue;
      }
      // SDKs stop reading here, without waiting for the connection to end.
      if (item.data.startsWith("[DONE]")) {
        yield frames;
        await relay.onUsage(usage);
        [frames, usage] = ["", undefined];
      }
      const chunk = item.data.includes('"usage"') ? parseObject(item.data) : undefined;
      usage = chunk?.usage ?? usage;
      const data = chunk && relay.hideUsage ? withoutUsage(chunk) : item.data;
      if (data !== undefined) frames += eventFrame({ ...item, data });
    }
    yield frames;
  }
  await relay.onUsage(usage);
}

/** Asking for usage adds a `usage` field to every chunk, and one last chunk with no choices. */
function withoutUsage({ usage, ...chunk }: Record<string, unknown>): string | undefined {
  const hasChoices = Array.isArray(chunk.choices) && chunk.choices.length > 0;
  return usage && !hasChoices && !chunk.error ? undefined : JSON.stringify(chunk);
}
