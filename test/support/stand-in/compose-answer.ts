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
  const calls = toolCalls.map(({ id, name, input }, index) => ({
    id: id ?? `call_${serial}_${index}`,
    name,
    arguments: JSON.stringify(input),
  }));
  const overLong = request.fault === "over_long";
  const whole = overLong ? padTo(written, options.overLongTokens ?? 20_000) : written;
  const cap = overLong ? Infinity : (request.outputCap ?? Infinity);
  const share = request.fault === "length" ? 0.5 : Math.min(1, cap / scaled(countTokens(whole), options));
  const text = whole.slice(0, whole.length * share).toWellFormed();
  const callText = calls.map((call) => call.name + call.arguments).join("");
  return {
    serial,
    model: request.model,
    text,
    calls,
    reasoning: request.kind === "agent" && Boolean(options.reasoning),
    finish: share < 1 ? "length" : "stop",
    inputTokens: request.inputTokens,
    outputTokens: scaled(countTokens(text + callText), options),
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
    case "no_headings":
      return "The user and the assistant worked on a task, and some of it is done.";
    default:
      if (request.kind === "agent") return options.reply?.(request) ?? "OK";
      return options.summarize?.(request) ?? writeSummary(request, options.summaryTokens);
  }
}
