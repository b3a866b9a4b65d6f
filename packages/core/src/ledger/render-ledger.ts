import { takeWithin } from "../summary/take-within.ts";
import type { CountText } from "../tokens/count-view.ts";
import type { Ledger } from "./ledger.ts";

export function ledgerRenderer(
  ledger: Ledger,
  _shown: string,
  countText: CountText,
): (maxTokens: number) => string[] {
  const lines = ledger.userMessages.map(({ entryId, text }) => `- [${entryId}] ${text}`);
  return (maxTokens) => takeWithin(lines, maxTokens, countText);
}
