import type { Clipping, SummaryDetails } from "@turnfold/protocol";
import { counted, exactNumber, percent } from "../text/quantities.ts";

/** A stored compaction, or the result of a preview. */
export interface Compaction {
  summary: string;
  firstKeptEntryId: string;
  tokensBefore: number;
  estimatedTokensAfter?: unknown;
  details?: unknown;
  fromHook?: boolean;
}

/** Hooks and imported files may put anything in `details`, so each field is checked where it is read. */
type Loose<Shape> = { [Field in keyof Shape]?: unknown };

const asString = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);
const asNumber = (value: unknown): number | undefined => (typeof value === "number" ? value : undefined);

export function summaryFacts(compaction: Compaction): Array<[name: string, value: string | undefined]> {
  const details: Loose<SummaryDetails> = compaction.details ?? {};
  const spent = asNumber(details.tokensSpent);
  const isFold = details.method === "fold";
  const method = isFold ? "no model" : asString(details.method);
  const author = [
    asString(details.model) ?? method ?? (compaction.fromHook && "hook"),
    details.fromDraft && "drafted ahead",
    spent && `${counted(spent, "token")} spent`,
  ];
  const after = asNumber(compaction.estimatedTokensAfter ?? details.estimatedTokensAfter);
  return [
    ["Reason", isFold ? "fold: old messages went into the journal" : asString(details.reason)],
    ["Tokens", describeTokens(compaction.tokensBefore, after)],
    ["Written by", author.filter(Boolean).join(" · ")],
    ["Degraded", details.degraded ? (asString(details.degradedBecause) ?? "yes") : undefined],
    ["Clipped", details.clipped ? describeClipping(details.clipped) : undefined],
  ];
}

function describeTokens(before: number, after: number | undefined): string {
  if (after === undefined) return `${exactNumber(before)} before`;
  const saving = after < before ? ` (${percent(before - after, before)} smaller)` : "";
  return `${exactNumber(before)} → ${exactNumber(after)}${saving}`;
}

function describeClipping(clipped: Loose<Clipping>): string {
  const amounts = [
    [clipped.toolResults, "tool result"],
    [clipped.toolArguments, "tool argument"],
    [clipped.repeats, "repeat"],
    [clipped.attachments, "attachment"],
    [clipped.characters, "character"],
  ] as const;
  const parts = amounts.flatMap(([amount, name]) =>
    asNumber(amount) ? [counted(amount as number, name)] : [],
  );
  return parts.join(" · ") || "nothing";
}
