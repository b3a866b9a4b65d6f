import type OpenAI from "openai";

/** Filled in as the stream arrives, so that a broken one can still be billed for. */
export interface Completion {
  text: string;
  calledTool: boolean;
  refused: boolean;
  /** Missing when the stream ended early. */
  finishReason?: string;
  usage?: OpenAI.CompletionUsage;
}

export class StalledError extends Error {}

export interface StreamLimits {
  signal: AbortSignal;
  stallMs: number;
  /** Some servers ignore the output cap, and a looping model would never end. */
  maxCharacters: number;
}

/** The SDK's timeout covers only the headers, and an aborted stream ends without an error. This handles both. */
export async function streamCompletion(
  client: OpenAI,
  body: OpenAI.ChatCompletionCreateParamsStreaming,
  completion: Completion,
  limits: StreamLimits,
): Promise<void> {
  const stall = new AbortController();
  const timer = setTimeout(() => stall.abort(new StalledError()), limits.stallMs);
  const signal = AbortSignal.any([limits.signal, stall.signal]);
  try {
    for await (const chunk of await client.chat.completions.create(body, { signal })) {
      timer.refresh();
      addChunk(completion, chunk);
      if (completion.text.length <= limits.maxCharacters) continue;
      completion.finishReason = "length";
      break;
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    clearTimeout(timer);
  }
  signal.throwIfAborted();
}

function addChunk(completion: Completion, chunk: OpenAI.ChatCompletionChunk): void {
  // Compatible servers leave out `choices` and `delta` where they would be empty.
  const choice = chunk.choices?.[0];
  completion.text += choice?.delta?.content ?? "";
  completion.calledTool ||= Boolean(choice?.delta?.tool_calls?.length);
  completion.refused ||= Boolean(choice?.delta?.refusal);
  completion.finishReason = choice?.finish_reason || completion.finishReason;
  completion.usage = chunk.usage ?? completion.usage;
}
