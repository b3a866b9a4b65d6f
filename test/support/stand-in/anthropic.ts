import { checkSignature, sign } from "./signed-thinking.ts";
import { deltasOf, isJson, namedFrame, objectsAt, readContent, Rejection, stringAt } from "./wire.ts";
import type { Answer, Api, Json, Turn } from "./wire.ts";

const MAX_ATTACHMENTS = 100;
const MAX_CACHE_MARKERS = 4;
const ERROR_TYPES: Record<number, string> = {
  400: "invalid_request_error",
  401: "authentication_error",
  404: "not_found_error",
  429: "rate_limit_error",
  529: "overloaded_error",
};

export const anthropic: Api = {
  name: "anthropic",
  read(body) {
    if (body.max_tokens === undefined) throw new Rejection("max_tokens: Field required");
    const messages = objectsAt(body.messages, "messages");
    const opensWithCompaction = blocksIn(messages[0]?.content).some(({ type }) => type === "compaction");
    if (messages[0]?.role !== "user" && !opensWithCompaction)
      throw new Rejection('messages: first message must use the "user" role');
    const turns: Turn[] = [];
    for (const [index, message] of messages.entries()) {
      turns.push(...readMessage(message, `messages.${index}`, turns, body.model));
    }
    checkPairing(turns);
    checkProviderBlocks(messages);
    const markers = countCacheMarkers(body);
    if (markers > MAX_CACHE_MARKERS) {
      throw new Rejection(
        `A maximum of ${MAX_CACHE_MARKERS} blocks with cache_control may be provided. Found ${markers}.`,
      );
    }
    const attachments = turns.reduce((sum, turn) => sum + (turn.attachments ?? 0), 0);
    if (attachments > MAX_ATTACHMENTS) {
      throw new Rejection(`Too much media: 0 document pages + ${attachments} images > ${MAX_ATTACHMENTS}`);
    }
    return body.system ? [{ role: "system", ...readContent(body.system, "system") }, ...turns] : turns;
  },
  outputCap: (body) => body.max_tokens,
  overflow: (input, cap, window) =>
    new Rejection(
      input > window
        ? `prompt is too long: ${input} tokens > ${window} maximum`
        : `input length and \`max_tokens\` exceed context limit: ${input} + ${cap} > ${window}, decrease input length or \`max_tokens\` and try again`,
    ),
  capTooHigh: (cap, limit, model) =>
    new Rejection(
      `max_tokens: ${cap} > ${limit}, which is the maximum allowed number of output tokens for ${model}`,
    ),
  errorBody: ({ message, status }) => ({
    type: "error",
    error: { type: ERROR_TYPES[status] ?? "api_error", message },
  }),
  keepAlive: namedFrame({ type: "ping" }),
  whole: messageOf,
  frames(answer, turns) {
    const { stop_reason, usage, ...message } = messageOf(answer, turns);
    const started = {
      ...message,
      content: [],
      stop_reason: null,
      usage: usageOf({ ...answer, outputTokens: 1 }),
    };
    return {
      opening: [
        { type: "message_start", message: started },
        ...contentOf(answer, turns).flatMap(blockEvents),
      ].map(namedFrame),
      closing: [
        { type: "message_delta", delta: { stop_reason, stop_sequence: null }, usage },
        { type: "message_stop" },
      ].map(namedFrame),
    };
  },
};

function readMessage(
  { role, content, output_config }: Json,
  place: string,
  before: readonly Turn[],
  model: unknown,
): Turn[] {
  if (role !== "user" && role !== "assistant" && role !== "system") {
    throw new Rejection(`${place}: Unexpected role "${String(role)}".`);
  }
  const blocks: Json[] =
    typeof content === "string" ? [{ type: "text", text: content }] : objectsAt(content, `${place}.content`);
  const setsEffort = role === "system" && output_config !== undefined;
  if (blocks.length === 0 && !setsEffort)
    throw new Rejection(`${place}: all messages must have non-empty content`);
  const turns: Turn[] = [];
  for (const block of blocks) {
    if (block.type === "tool_result" && role === "user") {
      const callId = stringAt(block.tool_use_id, `${place}.tool_use_id`);
      turns.push({ role: "tool", callId, ...readContent(block.content ?? "", `${place}.content`) });
      continue;
    }
    if (turns.at(-1)?.role !== role)
      turns.push({ role, text: "", calls: [], attachments: 0, attachmentTokens: 0, reasoning: "" });
    if (block.type === "thinking")
      checkSignature(stringAt(block.signature, `${place}.signature`), before, model, place);
    addBlock(turns.at(-1) as Required<Turn>, block, place);
  }
  return turns;
}

function addBlock(turn: Required<Turn>, block: Json, place: string): void {
  if (block.type === "tool_use") {
    const id = stringAt(block.id, `${place}.id`);
    turn.calls.push({
      id,
      name: stringAt(block.name, `${place}.name`),
      arguments: JSON.stringify(block.input ?? {}),
    });
  } else if (block.type === "thinking") {
    turn.reasoning += stringAt(block.thinking, `${place}.thinking`);
  } else if (block.type !== "redacted_thinking") {
    const { text, attachments, attachmentTokens } = readContent([block], `${place}.content`);
    if (block.type === "text" && !text.trim()) {
      throw new Rejection(`${place}: text content blocks must contain non-whitespace text`);
    }
    turn.text += turn.text && text ? `\n${text}` : text;
    turn.attachments += attachments;
    turn.attachmentTokens += attachmentTokens;
  }
}

/** The rules for the blocks that the API itself acts on. */
function checkProviderBlocks(messages: readonly Json[]): void {
  const serverCalls = new Set<unknown>();
  for (const [index, { role, content }] of messages.entries()) {
    for (const block of blocksIn(content)) {
      const type = String(block.type);
      if (type.endsWith("_tool_use")) serverCalls.add(block.id);
      const parent = type.endsWith("_tool_result")
        ? block.tool_use_id
        : (block.caller as Json | undefined)?.tool_id;
      if (parent !== undefined && !serverCalls.has(parent))
        throw new Rejection(
          `messages.${index}: a \`${type}\` block has no \`server_tool_use\` block before it`,
        );
      if (type === "compaction" && block.signature && index > 0)
        throw new Rejection(`messages.${index}: compaction_block_misplaced`);
      if (!/^tool_(addition|removal)$/.test(type)) continue;
      if (
        role !== "system" ||
        messages[index - 1]?.role === "assistant" ||
        messages[index + 1]?.role === "user"
      )
        throw new Rejection(
          `messages.${index}: a system message must follow a user turn and precede a reply`,
        );
    }
  }
}

const blocksIn = (content: unknown): Json[] => (Array.isArray(content) ? content.filter(isJson) : []);

/** The request's own marker takes a place, as do those on its tools and inside its tool results. */
export function countCacheMarkers({ cache_control, tools, system, messages, content }: Json): number {
  const inside = [tools, system, messages, content].flatMap(blocksIn).map(countCacheMarkers);
  return inside.reduce((sum, markers) => sum + markers, cache_control ? 1 : 0);
}

/** The API joins consecutive messages of one role, so the calls of all of them are answered together. */
function checkPairing(turns: readonly Turn[]): void {
  const used = new Set<string>();
  const open = new Set<string>();
  const requireAnswered = (): void => {
    if (open.size === 0) return;
    throw new Rejection(
      `\`tool_use\` ids were found without \`tool_result\` blocks immediately after: ${[...open].join(", ")}.`,
    );
  };
  for (const [index, turn] of turns.entries()) {
    if (turn.role === "tool") {
      if (open.delete(turn.callId ?? "")) continue;
      throw new Rejection(`unexpected \`tool_use_id\` found in \`tool_result\` blocks: ${turn.callId}.`);
    }
    if (turn.role !== "assistant" || turns[index - 1]?.role !== "assistant") requireAnswered();
    for (const { id } of turn.calls ?? []) {
      if (used.has(id)) throw new Rejection(`\`tool_use\` ids must be unique: ${id}`);
      used.add(id);
      open.add(id);
    }
  }
  requireAnswered();
}

function contentOf({ text, calls, reasoning }: Answer, turns: Turn[]): Json[] {
  return [
    ...(reasoning ? [{ type: "thinking", thinking: "Choosing the next step.", signature: sign(turns) }] : []),
    ...(text ? [{ type: "text", text }] : []),
    ...calls.map(({ id, name, arguments: json }) => ({
      type: "tool_use",
      id,
      name,
      input: JSON.parse(json),
    })),
  ];
}

const usageOf = (answer: Answer): Json => ({
  input_tokens: answer.inputTokens,
  cache_creation_input_tokens: 0,
  cache_read_input_tokens: 0,
  output_tokens: answer.outputTokens,
});

function messageOf(answer: Answer, turns: Turn[]): Json {
  const naturalStop = answer.calls.length > 0 ? "tool_use" : "end_turn";
  const earlyStop = answer.finish === "length" ? "max_tokens" : answer.finish;
  return {
    id: `msg_${answer.serial}`,
    type: "message",
    role: "assistant",
    model: answer.model,
    content: contentOf(answer, turns),
    stop_reason: answer.finish === "stop" ? naturalStop : earlyStop,
    stop_sequence: null,
    usage: usageOf(answer),
  };
}

function blockEvents(block: Json, index: number): Json[] {
  const events = (empty: Json, deltas: Json[]): Json[] => [
    { type: "content_block_start", index, content_block: { ...block, ...empty } },
    ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
    { type: "content_block_stop", index },
  ];
  if (block.type === "thinking") {
    return events({ thinking: "", signature: "" }, [
      { type: "thinking_delta", thinking: block.thinking },
      { type: "signature_delta", signature: block.signature },
    ]);
  }
  if (block.type === "text") {
    return events(
      { text: "" },
      deltasOf(String(block.text)).map((text) => ({ type: "text_delta", text })),
    );
  }
  const pieces = deltasOf(JSON.stringify(block.input));
  return events(
    { input: {} },
    pieces.map((partial_json) => ({ type: "input_json_delta", partial_json })),
  );
}
