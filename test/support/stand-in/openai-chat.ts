import { checkSignature, sign } from "./signed-thinking.ts";
import { deltasOf, isJson, objectsAt, readContent, Rejection, stringAt } from "./wire.ts";
import type { Answer, Api, Call, Json, Turn } from "./wire.ts";

const ALTERNATING_MODELS = /mistral|gemma/;

export const openAiErrors: Pick<Api, "capTooHigh" | "errorBody"> = {
  capTooHigh: (cap, limit) =>
    new Rejection(
      `max_tokens is too large: ${cap}. This model supports at most ${limit} completion tokens, whereas you provided ${cap}.`,
      "invalid_value",
    ),
  errorBody: ({ message, code, status }) => ({
    error: { message, type: status >= 500 ? "server_error" : "invalid_request_error", param: null, code },
  }),
};

export const openAiChat: Api = {
  name: "openai-chat",
  ...openAiErrors,
  read(body) {
    const messages = objectsAt(body.messages, "messages");
    const turns = messages.map((message, i) => readTurn(message, `messages[${i}]`));
    if (turns.length === 0) throw new Rejection("Invalid 'messages': empty array.", "empty_array");
    checkPairing(turns);
    checkGatewayThinking(messages, turns, body.model);
    if (ALTERNATING_MODELS.test(String(body.model))) checkAlternation(turns);
    return turns;
  },
  outputCap: (body) => body.max_completion_tokens ?? body.max_tokens,
  overflow(input, cap, window) {
    const cause = cap
      ? `you requested ${input + cap} tokens (${input} in the messages, ${cap} in the completion). Please reduce the length of the messages or completion.`
      : `your messages resulted in ${input} tokens. Please reduce the length of the messages.`;
    return new Rejection(
      `This model's maximum context length is ${window} tokens. However, ${cause}`,
      "context_length_exceeded",
    );
  },
  whole(answer, turns) {
    const calls = answer.calls.length > 0 ? { tool_calls: answer.calls.map(wireCall) } : undefined;
    const content = calls && !answer.text ? null : answer.text;
    const message = {
      role: "assistant",
      content,
      refusal: null,
      ...calls,
      ...gatewayThinkingOf(answer, turns),
    };
    return {
      ...envelope(answer, "chat.completion"),
      choices: [{ index: 0, message, logprobs: null, finish_reason: finishReason(answer) }],
      usage: usageOf(answer),
    };
  },
  frames(answer, turns, body) {
    const frame = (fields: Json): string =>
      `data: ${JSON.stringify({ ...envelope(answer, "chat.completion.chunk"), ...fields })}\n\n`;
    const delta = (change: Json, finish: string | null = null): string =>
      frame({ choices: [{ index: 0, delta: change, finish_reason: finish }] });
    const wantsUsage = isJson(body.stream_options) && body.stream_options.include_usage;
    return {
      opening: [
        delta({ role: "assistant", content: "", ...gatewayThinkingOf(answer, turns) }),
        ...contentDeltas(answer).map((content) => delta({ content })),
        ...answer.calls.flatMap((call, index) => [
          delta({ tool_calls: [{ index, ...wireCall({ ...call, arguments: "" }) }] }),
          ...deltasOf(call.arguments).map((text) =>
            delta({ tool_calls: [{ index, function: { arguments: text } }] }),
          ),
        ]),
      ],
      closing: [
        delta({}, finishReason(answer)),
        ...(wantsUsage ? [frame({ choices: [], usage: usageOf(answer) })] : []),
        "data: [DONE]\n\n",
      ],
    };
  },
};

function readTurn(message: Json, place: string): Turn {
  const content = (value = message.content) => readContent(value, `${place}.content`);
  switch (message.role) {
    case "system":
    case "developer":
      return { role: "system", ...content() };
    case "user":
      return { role: "user", ...content() };
    case "tool":
      return { role: "tool", callId: stringAt(message.tool_call_id, `${place}.tool_call_id`), ...content() };
    case "assistant": {
      const calls = readCalls(message.tool_calls, `${place}.tool_calls`);
      const fallback = calls.length > 0 ? "" : message.refusal;
      const text = message.reasoning_content ?? message.reasoning;
      const reasoning = typeof text === "string" ? { reasoning: text } : undefined;
      return { role: "assistant", calls, ...reasoning, ...content(message.content ?? fallback) };
    }
    default:
      throw new Rejection(`Invalid value for '${place}.role': '${String(message.role)}'.`, "invalid_value");
  }
}

function readCalls(value: unknown, place: string): Call[] {
  if (value === undefined || value === null) return [];
  const calls = objectsAt(value, place);
  if (calls.length === 0) throw new Rejection(`Invalid '${place}': empty array.`, "empty_array");
  return calls.map((call) => {
    const target = call.function ?? call.custom;
    const fields = isJson(target) ? target : {};
    return {
      id: stringAt(call.id, `${place}.id`),
      name: stringAt(fields.name, `${place}.function.name`),
      arguments: stringAt(fields.arguments ?? fields.input, `${place}.function.arguments`),
    };
  });
}

export function checkPairing(turns: readonly Turn[]): void {
  let open: string[] = [];
  const requireAnswered = (): void => {
    if (open.length === 0) return;
    throw new Rejection(
      `An assistant message with 'tool_calls' must be followed by tool messages responding to each 'tool_call_id'. The following tool_call_ids did not have response messages: ${open.join(", ")}`,
    );
  };
  for (const [index, turn] of turns.entries()) {
    if (turn.role !== "tool") {
      requireAnswered();
      open = (turn.calls ?? []).map((call) => call.id);
      continue;
    }
    const position = open.indexOf(turn.callId ?? "");
    if (position < 0) {
      throw new Rejection(
        `Invalid parameter: messages with role 'tool' must be a response to a preceding message with 'tool_calls' (messages[${index}]).`,
      );
    }
    open.splice(position, 1);
  }
  requireAnswered();
}

/** As Mistral's chat template does, it passes over calls and their results. */
function checkAlternation(turns: readonly Turn[]): void {
  const spoken = turns.filter(
    ({ role, calls }) => role === "user" || (role === "assistant" && !calls?.length),
  );
  if (spoken.some(({ role }, index) => (role === "user") !== (index % 2 === 0)))
    throw new Rejection("Conversation roles must alternate user/assistant/user/assistant/...");
}

function checkGatewayThinking(messages: readonly Json[], turns: readonly Turn[], model: unknown): void {
  for (const [index, message] of messages.entries()) {
    const place = `messages[${index}]`;
    // The Agents SDK hands a reply's own fields back inside its text block.
    const holders = [message, ...(Array.isArray(message.content) ? objectsAt(message.content, place) : [])];
    const blocks = holders.flatMap((holder) =>
      objectsAt(holder.thinking_blocks ?? holder.reasoning_details ?? [], place),
    );
    for (const { signature } of blocks)
      checkSignature(String(signature), turns.slice(0, index), model, place);
  }
}

function gatewayThinkingOf({ gatewayThinking }: Answer, turns: readonly Turn[]): Json {
  if (!gatewayThinking) return {};
  const [text, signature] = ["Choosing the next step.", sign(turns)];
  return gatewayThinking === "thinking_blocks"
    ? { reasoning_content: text, thinking_blocks: [{ type: "thinking", thinking: text, signature }] }
    : {
        reasoning: text,
        reasoning_details: [{ type: "reasoning.text", text, signature, format: "anthropic-claude-v1" }],
      };
}

const envelope = (answer: Answer, object: string): Json => ({
  id: `chatcmpl-${answer.serial}`,
  object,
  created: Math.floor(Date.now() / 1000),
  model: answer.model,
});

function contentDeltas({ text, contentAsList }: Answer): unknown[] {
  if (!contentAsList) return deltasOf(text);
  const thinking = { type: "thinking", thinking: [{ type: "text", text: "A first draft." }] };
  return [[thinking], ...deltasOf(text).map((piece) => [{ type: "text", text: piece }])];
}

const wireCall = (call: Call): Json => ({
  id: call.id,
  type: "function",
  function: { name: call.name, arguments: call.arguments },
});

const finishReason = (answer: Answer): string =>
  answer.finish === "stop" && answer.calls.length > 0 ? "tool_calls" : answer.finish;

const usageOf = (answer: Answer): Json => ({
  prompt_tokens: answer.inputTokens,
  completion_tokens: answer.outputTokens,
  total_tokens: answer.inputTokens + answer.outputTokens,
  prompt_tokens_details: { cached_tokens: 0 },
  completion_tokens_details: { reasoning_tokens: 0 },
});
