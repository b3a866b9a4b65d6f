import { scaled } from "./admit.ts";
import { countTokens } from "./count.ts";
import type { Reply, StandInOptions, StandInRequest } from "./options.ts";
import type { Answer } from "./wire.ts";
import { padTo, writeSummary } from "./write-summary.ts";

export async function composeAnswer(
  request: StandInRequest,
  serial: number,
  options: StandInOptions,
): Promise<Answer> {
  const reply = await replyTo(request, options);
  const { text: written = "", toolCalls = [] } = typeof reply === "string" ? { text: reply } : reply;
  const calls = toolCalls.map(({ id, input, ...call }, index) => ({
    id: id ?? `call_${serial}_${index}`,
    ...call,
    arguments: JSON.stringify(input),
  }));
  const overLong = request.fault === "over_long";
  const whole = overLong ? padTo(written, options.overLongTokens ?? 20_000) : written;
  const cap = overLong ? Infinity : (request.outputCap ?? Infinity);
  const isSummary = request.kind === "summary";
  const reasoningTokens = isSummary ? Math.min(cap, options.summaryReasoningTokens ?? 0) : 0;
  const isHalved = request.fault === "length" || request.fault === "window_full";
  const share = isHalved ? 0.5 : Math.min(1, (cap - reasoningTokens) / scaled(countTokens(whole), options));
  const earlyFinish = request.fault === "window_full" ? "model_context_window_exceeded" : "length";
  const text = whole.slice(0, whole.length * share).toWellFormed();
  const callText = calls.map((call) => call.name + call.arguments).join("");
  return {
    serial,
    model: request.model,
    text,
    calls,
    reasoning: request.kind === "agent" && Boolean(options.reasoning),
    gatewayThinking: isSummary ? undefined : options.gatewayThinking,
    finish: share < 1 ? earlyFinish : "stop",
    contentAsList: request.fault === "content_list",
    inputTokens: Math.min(request.inputTokens, (isSummary && options.summaryReadTokens) || Infinity),
    outputTokens: reasoningTokens + scaled(countTokens(text + callText), options),
  };
}

function replyTo(request: StandInRequest, options: StandInOptions): Reply | Promise<Reply> {
  switch (request.fault) {
    case "empty":
      return "";
    case "apology":
      return "I'm sorry, but I can't help with that request.";
    case "tool_call":
      return { toolCalls: [{ name: "read", input: { path: "notes.txt" } }] };
    case "tool_markup":
      return '<tool_call>\n{"name": "read", "arguments": {"path": "notes.txt"}}\n</tool_call>';
    case "question":
      return "Happy to help! Which part should I focus on?";
    case "unopened_reasoning":
      return `A first draft:\n## Goal\n- Unsure.\n</think>\n\n${writeSummary(request)}`;
    case "no_headings":
      return "The user and the assistant worked on a task, and some of it is done.";
    default:
      if (request.kind === "agent") return options.reply?.(request) ?? "OK";
      return options.summarize?.(request) ?? writeSummary(request, options.summaryTokens);
  }
}
