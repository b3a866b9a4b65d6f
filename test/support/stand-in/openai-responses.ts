import { openAiErrors } from "./openai-chat.ts";
import { deltasOf, namedFrame, objectsAt, readContent, Rejection, stringAt } from "./wire.ts";
import type { Answer, Api, Json, Turn } from "./wire.ts";

/** The id of an item that was issued after a reasoning item names it, so that the rule needs no state. */
const NEEDS_REASONING = /_after_(rs_\d+)$/;
const CALL_TYPES = new Set(["function_call", "custom_tool_call"]);
const OUTPUT_TYPES = new Set(["function_call_output", "custom_tool_call_output"]);

export const openAiResponses: Api = {
  name: "openai-responses",
  ...openAiErrors,
  read(body) {
    if (body.previous_response_id) {
      throw new Rejection("Previous response not found.", "previous_response_not_found");
    }
    const input = typeof body.input === "string" ? [{ role: "user", content: body.input }] : body.input;
    const items = objectsAt(input, "input");
    const turns = items.map((item, index) => readTurn(item, `input[${index}]`));
    checkItemIds(items);
    checkReasoning(items, turns);
    checkPairing(turns);
    checkProviderItems(items);
    return body.instructions
      ? [{ role: "system", text: stringAt(body.instructions, "instructions") }, ...turns]
      : turns;
  },
  outputCap: (body) => body.max_output_tokens,
  overflow: () =>
    new Rejection(
      "Your input exceeds the context window of this model. Please adjust your input and try again.",
      "context_length_exceeded",
    ),
  whole: responseOf,
  frames(answer) {
    const response = responseOf(answer);
    const started = { ...response, status: "in_progress", output: [], usage: null };
    const events = [
      { type: "response.created", response: started },
      { type: "response.in_progress", response: started },
      ...outputOf(answer).flatMap((item, index) => itemEvents(item, index, answer.text)),
      { type: `response.${String(response.status)}`, response },
    ].map((event, sequence_number) => namedFrame({ ...event, sequence_number }));
    return { opening: events.slice(0, -1), closing: events.slice(-1) };
  },
};

function readTurn(item: Json, place: string): Turn {
  const type = stringAt(item.type ?? "message", `${place}.type`);
  if (type === "message") {
    const role = item.role === "developer" ? "system" : item.role;
    if (role !== "system" && role !== "user" && role !== "assistant") {
      throw new Rejection(`Invalid value for '${place}.role': '${String(role)}'.`, "invalid_value");
    }
    const wrongType = role === "assistant" ? "input_text" : "output_text";
    const blocks = typeof item.content === "string" ? [] : objectsAt(item.content, `${place}.content`);
    const wrong = blocks.find((block) => block.type === wrongType || block.type === "text");
    if (wrong) throw new Rejection(`Invalid value: '${String(wrong.type)}' in ${place}.`, "invalid_value");
    return { role, ...readContent(item.content, `${place}.content`) };
  }
  if (type === "reasoning") {
    return { role: "assistant", text: "", reasoning: readContent(item.summary, `${place}.summary`).text };
  }
  if (CALL_TYPES.has(type)) {
    const call = {
      id: stringAt(item.call_id, `${place}.call_id`),
      name: stringAt(item.name, `${place}.name`),
      arguments: stringAt(item.arguments ?? item.input, `${place}.arguments`),
    };
    return { role: "assistant", text: "", calls: [call] };
  }
  if (OUTPUT_TYPES.has(type)) {
    const callId = stringAt(item.call_id, `${place}.call_id`);
    return { role: "tool", callId, ...readContent(item.output, `${place}.output`) };
  }
  if (type === "additional_tools") return { role: "system", text: JSON.stringify(item.tools) };
  if (type.startsWith("tool_search_") && item.execution === "client") {
    const id = stringAt(item.call_id, `${place}.call_id`);
    if (type === "tool_search_output") return { role: "tool", callId: id, text: JSON.stringify(item.tools) };
    const call = { id, name: "tool_search", arguments: JSON.stringify(item.arguments) };
    return { role: "assistant", text: "", calls: [call] };
  }
  return { role: type.endsWith("_output") ? "user" : "assistant", text: JSON.stringify(item) };
}

function checkItemIds(items: readonly Json[]): void {
  const seen = new Set<string>();
  for (const { id } of items) {
    if (typeof id !== "string") continue;
    if (seen.has(id)) throw new Rejection(`Duplicate item found with id ${id}.`);
    const reasoningId = NEEDS_REASONING.exec(id)?.[1];
    if (reasoningId && !seen.has(reasoningId)) {
      throw new Rejection(
        `Item '${id}' was provided without its required 'reasoning' item: '${reasoningId}'.`,
      );
    }
    seen.add(id);
  }
}

function checkReasoning(items: readonly Json[], turns: readonly Turn[]): void {
  for (const [index, item] of items.entries()) {
    if (item.type !== "reasoning" || turns[index + 1]?.role === "assistant") continue;
    throw new Rejection(
      `Item input[${index}] of type 'reasoning' was provided without its required following item.`,
    );
  }
}

function checkPairing(turns: readonly Turn[]): void {
  const open = new Set<string>();
  for (const turn of turns) {
    for (const call of turn.calls ?? []) open.add(call.id);
    if (turn.callId !== undefined && !open.delete(turn.callId)) {
      throw new Rejection(`No tool call found for function call output with call_id ${turn.callId}.`);
    }
  }
  const [unanswered] = open;
  if (unanswered !== undefined) throw new Rejection(`No tool output found for function call ${unanswered}.`);
}

function checkProviderItems(items: readonly Json[]): void {
  const programs = new Set<unknown>();
  for (const [index, item] of items.entries()) {
    if (item.type === "program") programs.add(item.call_id);
    const program =
      item.type === "program_output" ? item.call_id : (item.caller as Json | undefined)?.caller_id;
    if (program !== undefined && !programs.has(program))
      throw new Rejection(`No program found for input[${index}].`);
    if (item.type === "configuration_update" && items[index - 1]?.type === item.type)
      throw new Rejection(`input[${index}]: configuration updates cannot be consecutive.`);
  }
}

const textPart = (text: string): Json => ({ type: "output_text", text, annotations: [], logprobs: [] });

function outputOf({ serial, text, calls, reasoning }: Answer): Json[] {
  const reasoningId = `rs_${serial}`;
  const suffix = reasoning ? `_after_${reasoningId}` : "";
  const items: Json[] = [];
  if (reasoning)
    items.push({ type: "reasoning", id: reasoningId, summary: [], encrypted_content: "c2VhbGVk" });
  if (text || calls.length === 0) {
    const id = `msg_${serial}${suffix}`;
    items.push({ type: "message", id, role: "assistant", status: "completed", content: [textPart(text)] });
  }
  return [...items, ...calls.map((call, index) => callItem(call, `${serial}_${index}${suffix}`))];
}

function callItem({ id: call_id, type, ...call }: Answer["calls"][number], serial: string): Json {
  const shared = { type, call_id, status: "completed" };
  if (!type) return { ...shared, type: "function_call", id: `fc_${serial}`, ...call };
  const input: unknown = JSON.parse(call.arguments);
  return type === "custom_tool_call"
    ? { ...shared, id: `ctc_${serial}`, name: call.name, namespace: call.namespace, input }
    : { ...shared, id: `tsc_${serial}`, execution: "client", arguments: input };
}

function responseOf(answer: Answer): Json {
  const cutShort = answer.finish === "length";
  return {
    id: `resp_${answer.serial}`,
    object: "response",
    created_at: Math.floor(Date.now() / 1000),
    model: answer.model,
    status: cutShort ? "incomplete" : "completed",
    error: null,
    incomplete_details: cutShort ? { reason: "max_output_tokens" } : null,
    output: outputOf(answer),
    usage: {
      input_tokens: answer.inputTokens,
      input_tokens_details: { cached_tokens: 0 },
      output_tokens: answer.outputTokens,
      output_tokens_details: { reasoning_tokens: 0 },
      total_tokens: answer.inputTokens + answer.outputTokens,
    },
  };
}

function itemEvents(item: Json, output_index: number, text: string): Json[] {
  const event = (type: string, fields: Json): Json => ({ type: `response.${type}`, output_index, ...fields });
  const item_id = item.id;
  const done = event("output_item.done", { item });
  if (item.type === "function_call") {
    return [
      event("output_item.added", { item: { ...item, status: "in_progress", arguments: "" } }),
      ...deltasOf(String(item.arguments)).map((delta) =>
        event("function_call_arguments.delta", { item_id, delta }),
      ),
      event("function_call_arguments.done", { item_id, name: item.name, arguments: item.arguments }),
      done,
    ];
  }
  if (item.type !== "message") return [event("output_item.added", { item }), done];
  const place = { item_id, content_index: 0 };
  return [
    event("output_item.added", { item: { ...item, status: "in_progress", content: [] } }),
    event("content_part.added", { ...place, part: textPart("") }),
    ...deltasOf(text).map((delta) => event("output_text.delta", { ...place, delta, logprobs: [] })),
    event("output_text.done", { ...place, text, logprobs: [] }),
    event("content_part.done", { ...place, part: textPart(text) }),
    done,
  ];
}
