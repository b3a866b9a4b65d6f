import { countTokens as countO200k } from "gpt-tokenizer/encoding/o200k_base";
import type { Turn } from "./wire.ts";

const TURN_FRAME_TOKENS = 3;
const MAX_REMEMBERED_TEXTS = 20_000;

// An agent sends nearly the same context on every step.
const remembered = new Map<string, number>();

export function countTokens(text: string): number {
  if (remembered.size > MAX_REMEMBERED_TEXTS) remembered.clear();
  const tokens = remembered.get(text) ?? countO200k(text, { disallowedSpecial: new Set() });
  remembered.set(text, tokens);
  return tokens;
}

export function countTurns(turns: readonly Turn[], tools?: unknown): number {
  let tokens = Array.isArray(tools) && tools.length > 0 ? countTokens(JSON.stringify(tools)) : 0;
  for (const turn of turns) {
    tokens += TURN_FRAME_TOKENS + countTokens(turn.text) + countTokens(turn.reasoning ?? "");
    tokens += turn.attachmentTokens ?? 0;
    for (const call of turn.calls ?? []) tokens += countTokens(call.name) + countTokens(call.arguments);
  }
  return tokens;
}
