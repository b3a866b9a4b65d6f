import type { UsageDay } from "@turnfold/protocol";
import type { ReactElement } from "react";
import { exactNumber, shortNumber } from "../text/quantities.ts";
import { dollarsIfKnown } from "./dollars-if-known.ts";

const sumOf = (
  { agent, summarizer }: UsageDay,
  ...fields: Array<Exclude<keyof UsageDay["agent"], "dollars">>
): number => fields.reduce((sum, field) => sum + agent[field] + summarizer[field], 0);

const COLUMNS: Array<[heading: string, read: (row: UsageDay) => string, className?: "wide-only"]> = [
  ["Calls", (row) => exactNumber(sumOf(row, "calls")), "wide-only"],
  ["Tokens in", (row) => shortNumber(sumOf(row, "input", "cacheRead", "cacheWrite")), "wide-only"],
  ["From the cache", (row) => shortNumber(sumOf(row, "cacheRead")), "wide-only"],
  ["Tokens out", (row) => shortNumber(sumOf(row, "output")), "wide-only"],
  ["Cost", (row) => dollarsIfKnown(row.dollars)],
  ["Without", (row) => dollarsIfKnown(row.dollarsWithoutTurnfold)],
  ["Saved", (row) => dollarsIfKnown(row.dollarsSaved)],
];

/** The newest day comes first. */
export function DayTable({ days }: { days: UsageDay[] }): ReactElement {
  return (
    <table className="table card">
      <thead>
        <tr>
          <th>Day (UTC) and model</th>
          {COLUMNS.map(([heading, , className = ""]) => (
            <th key={heading} className={`number ${className}`}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {days.toReversed().map((row) => (
          <tr key={`${row.day} ${row.model ?? ""}`}>
            <td className="name">
              <span className="row wraps">
                {row.day} <span className="muted">{row.model ?? "no model named"}</span>
              </span>
            </td>
            {COLUMNS.map(([heading, read, className = ""]) => (
              <td key={heading} className={`number ${className}`}>
                {read(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
