import type { ReportedUsage } from "@turnfold/core";
import { isObject } from "@turnfold/protocol/json";
import { type JsonObject } from "../content/json.ts";
import { readCacheUse } from "./read-cache-use.ts";

/** Reads one model call's usage in any provider's or framework's shape. Usage without input tokens is ignored. */
export function readUsage(usage: unknown): ReportedUsage | undefined {
  if (!isObject(usage)) return undefined;
  const read = readShape(usage);
  if (!read?.input) return undefined;
  const cache = readCacheUse(usage);
  return { ...read, ...(cache && { cache }), ...(ranServerTools(usage) && { mayBeSummed: true }) };
}

/** Gateways pass Anthropic's count of such calls on, and the AI SDK has it under `raw`. */
function ranServerTools(usage: JsonObject): boolean {
  const calls = usage.server_tool_use ?? field(usage.raw, "server_tool_use");
  return isObject(calls) && sum(...Object.values(calls)) > 0 && !lastOf(usage.iterations);
}

function readShape(usage: JsonObject): ReportedUsage | undefined {
  if (usage.prompt_tokens != null) return readChatCompletions(usage);
  // Anthropic reports cached tokens beside `input_tokens`. Responses and LangChain include them, and lack these fields.
  if (usage.input_tokens != null) {
    // With server tools it adds up several passes over the context, and the last pass is the context's size.
    const last =
      lastOf(usage.iterations, ({ type }) => type === "message" || type === "fallback_message") ?? usage;
    return {
      input: sum(last.input_tokens, last.cache_read_input_tokens, last.cache_creation_input_tokens),
      output: sum(last.output_tokens),
    };
  }
  // The Vercel AI SDK gives middleware an object for each count: a total and its parts.
  if (isObject(usage.inputTokens)) {
    const { total, noCache, cacheRead, cacheWrite } = usage.inputTokens;
    return {
      input: sum(total) || sum(noCache, cacheRead, cacheWrite),
      output: sum(field(usage.outputTokens, "total")),
    };
  }
  if (usage.inputTokens != null) {
    // The Agents SDK adds up a run's calls, and only the last describes the context. The cache fields are Bedrock's.
    const last = sum(usage.requests) > 1 ? lastOf(usage.requestUsageEntries) : usage;
    return (
      last && {
        input: sum(last.inputTokens, last.cacheReadInputTokens, last.cacheWriteInputTokens),
        output: sum(last.outputTokens),
      }
    );
  }
  if (usage.promptTokens != null)
    return { input: sum(usage.promptTokens), output: sum(usage.completionTokens) };
  if (usage.promptTokenCount != null)
    return { input: sum(usage.promptTokenCount), output: sum(usage.candidatesTokenCount) };
  return { input: sum(usage.input, usage.cacheRead, usage.cacheWrite), output: sum(usage.output) };
}

/** Chat Completions never sends reasoning back. OpenAI counts it within `completion_tokens`, and xAI beside them. */
function readChatCompletions(usage: JsonObject): ReportedUsage {
  const input = sum(usage.prompt_tokens);
  const completion = sum(usage.completion_tokens);
  const reasoning = sum(field(usage.completion_tokens_details, "reasoning_tokens"));
  const isBeside = reasoning > completion || usage.total_tokens === input + completion + reasoning;
  return { input, output: isBeside ? completion : completion - reasoning };
}

function sum(...counts: unknown[]): number {
  return counts.reduce<number>(
    (total, count) => total + (Number.isSafeInteger(count) ? Math.max(0, count as number) : 0),
    0,
  );
}

function field(value: unknown, name: string): unknown {
  return isObject(value) ? value[name] : undefined;
}

function lastOf(list: unknown, accepts: (item: JsonObject) => boolean = () => true): JsonObject | undefined {
  return Array.isArray(list) ? list.filter(isObject).findLast(accepts) : undefined;
}
