import { textOf, type SpanMessage } from "@turnfold/core";
import type { Part, ToolCallPart, ToolResultPart } from "@turnfold/protocol";

/** A call and its result. Either may lie outside the span. */
export interface ToolExchange {
  call?: ToolCallPart;
  /** The entry that holds the call. */
  callEntryId?: string;
  result?: ToolResultPart;
  failed: boolean;
}

/** OpenAI's formats have no error flag, so there a failure shows only in how the result begins. */
const FAILURE_OPENING =
  /^\s*(?:\{\s*"error"\s*:\s*["{]|<tool_use_error>|(?:\w*error|exception|failed|fatal|错误|失败)\s*[:：]|error (?:executing|calling)|failed to |apply_patch (?:verification )?failed|Traceback \(most)/i;
const FAILING_EXIT = /^(?:(?:Process|Command) exited with code|Exit code:?) [1-9]/m;
const FAILING_STATUS = /^\s*\{[^{]*(?:\{[^{]*)?"(?:(?:success|ok)":\s*false|exit_code":\s*[1-9])/;
const OPENING_CHARACTERS = 400;

/** The exchange of each call and each result, in order. Ids may be reused, so they pair by position. */
export function pairToolExchanges(span: readonly SpanMessage[]): Map<Part, ToolExchange> {
  const exchanges = new Map<Part, ToolExchange>();
  const waiting = new Map<string, { calls: ToolExchange[]; answered: number; round: number }>();
  let round = 0;
  for (const { entryId, view } of span) {
    if (view.role !== "assistant") round++;
    for (const part of view.parts) {
      if (part.type === "toolCall") {
        const exchange = { call: part, callEntryId: entryId, failed: false };
        const sameId = waiting.get(part.id);
        // A call of an earlier round that never got its result must not take this one's.
        if (sameId?.round === round) sameId.calls.push(exchange);
        else waiting.set(part.id, { calls: [exchange], answered: 0, round });
        exchanges.set(part, exchange);
      } else if (part.type === "toolResult") {
        const sameId = waiting.get(part.callId);
        const answer = { result: part, failed: hasFailed(part) };
        exchanges.set(part, Object.assign(sameId?.calls[sameId.answered++] ?? {}, answer));
      }
    }
  }
  return withEarlyResults(exchanges);
}

/** Some agents record a quick result before the call that it answers. */
function withEarlyResults(exchanges: Map<Part, ToolExchange>): Map<Part, ToolExchange> {
  const early = new Map<string, ToolExchange>();
  for (const [part, exchange] of exchanges) {
    if (part.type === "toolResult" && !exchange.call) early.set(part.callId, exchange);
    const answered = part.type === "toolCall" && !exchange.result && early.get(part.id);
    if (!answered) continue;
    exchanges.set(part, Object.assign(answered, { call: part, callEntryId: exchange.callEntryId }));
    early.delete(part.id);
  }
  return exchanges;
}

function hasFailed(result: ToolResultPart): boolean {
  if (result.isError !== undefined) return result.isError;
  const opening = textOf(result.content.slice(0, 1)).slice(0, OPENING_CHARACTERS);
  return [FAILURE_OPENING, FAILING_EXIT, FAILING_STATUS].some((sign) => sign.test(opening));
}
