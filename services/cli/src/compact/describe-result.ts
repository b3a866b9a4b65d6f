import { stripVTControlCharacters } from "node:util";
import type { CompactionResult } from "@turnfold/protocol";
import { formatCount } from "../format-count.ts";

function describeMethod({ details }: CompactionResult, dryRun: boolean): string {
  if (details.method === "hook") return "written by a hook";
  if (details.method === "model") return `written by ${details.model ?? "the model"}`;
  return dryRun
    ? "extractive, as a dry run calls no model"
    : "extractive, as no model is named (set TURNFOLD_SUMMARY_MODEL to use one)";
}

function describeOutput({ out, dryRun }: { out?: string; dryRun?: true }): string {
  if (dryRun) return "Dry run, so nothing was written";
  return out ?? "nothing was written (--out saves the compacted conversation)";
}

export function describeResult(result: CompactionResult, options: { out?: string; dryRun?: true }): string {
  const { summary, tokensBefore, estimatedTokensAfter } = result;
  const saved = Math.floor((1 - estimatedTokensAfter / tokensBefore) * 100);
  return [
    // A summary quotes tool output, whose escape sequences must not reach the terminal.
    stripVTControlCharacters(summary),
    "",
    `Tokens:   ${formatCount(tokensBefore)} → ${formatCount(estimatedTokensAfter)} (${saved}% fewer)`,
    `Summary:  ${describeMethod(result, options.dryRun ?? false)}`,
    `Output:   ${describeOutput(options)}`,
  ].join("\n");
}
