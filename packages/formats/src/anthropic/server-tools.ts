import { isEncoded, type Shortening } from "@turnfold/core";
import { isObject } from "@turnfold/protocol/json";
import { z } from "zod";
import { type Block, type BlockKind, blockKind } from "../content/blocks.ts";
import { type JsonObject, stableValue } from "../content/json.ts";
import { shortenProviderResult } from "../content/shorten-provider-result.ts";

export const isServerCall = (block: Block): boolean =>
  block.type.endsWith("_tool_use") && typeof block.id === "string";
export const isServerResult = (block: Block): boolean =>
  block.type.endsWith("_tool_result") && typeof block.tool_use_id === "string";

/** The id of the code execution that made a call. */
export function callerOf({ caller }: JsonObject): string | undefined {
  return isObject(caller) && typeof caller.tool_id === "string" ? caller.tool_id : undefined;
}

const serverCall = blockKind(
  { id: z.string() },
  {
    view(block) {
      const partOf = callerOf(block);
      return [{ type: "other", value: stableValue(block), callId: block.id, ...(partOf && { partOf }) }];
    },
  },
);

const serverResult = blockKind(
  { tool_use_id: z.string(), content: z.unknown() },
  {
    view: (block) => [{ type: "other", value: stableValue(block), partOf: block.tool_use_id }],
    shorten: ({ content }, how) => ({ content: shortenProviderResult(withPlainOutput(content, how), how) }),
  },
);

/** A call that the provider runs may be answered in a later reply, after the results of the caller's own tools. */
export function serverToolKind(block: Block): BlockKind | undefined {
  if (isServerCall(block)) return serverCall;
  return isServerResult(block) ? serverResult : undefined;
}

/** These encrypted results have a plain twin, which can hold a note. */
function withPlainOutput(content: unknown, { attachmentNote }: Shortening): unknown {
  if (attachmentNote === undefined || !isObject(content)) return content;
  const { encrypted_stdout: stdout, encrypted_content: advice, ...rest } = content;
  if (isEncoded(stdout)) return { ...rest, type: "code_execution_result", stdout: attachmentNote };
  const isAdvice = content.type === "advisor_redacted_result" && isEncoded(advice);
  return isAdvice ? { ...rest, type: "advisor_result", text: attachmentNote } : content;
}

/** Once search results are left out, says so, and drops the citations that point into them. */
export function noteLostResults(given: Block[], shortened: Block[], note: string): Block[] {
  const countOf = (block: Block | undefined): number =>
    block?.type === "web_search_tool_result" && Array.isArray(block.content) ? block.content.length : 0;
  const last = shortened.findLastIndex((block, index) => countOf(block) < countOf(given[index]));
  if (last < 0) return shortened;
  return shortened
    .map(({ citations, ...block }): Block =>
      block.type === "text" || !citations ? block : { ...block, citations },
    )
    .toSpliced(last + 1, 0, { type: "text", text: note });
}
