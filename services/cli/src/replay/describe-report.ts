import { formatCount } from "../format-count.ts";
import { type Outcome, type Outcomes, POLICY_NAMES, type PolicyName } from "./outcome.ts";
import type { FileReport, ReplayReport } from "./replay.ts";

const TITLES: Record<PolicyName, string> = {
  none: "No compaction",
  pi: "Pi's defaults",
  turnfold: "Turnfold",
};

const dollars = (amount: number): string => `$${amount.toFixed(amount < 1 ? 3 : 2)}`;

const COLUMNS: Record<string, (outcome: Outcome) => string> = {
  Bill: ({ bill }) => dollars(bill),
  "Mean context": ({ meanContext }) => formatCount(meanContext),
  "Peak context": ({ peakContext }) => formatCount(peakContext),
  "Summarizer calls": ({ summarizerCalls }) => formatCount(summarizerCalls),
  Folds: ({ folds }) => formatCount(folds),
  "Out of view": ({ outOfViewCalls }) => formatCount(outOfViewCalls),
};

function compare(bill: number, other: number): string {
  const percent = other === 0 ? 0 : Math.round((1 - bill / other) * 100);
  if (percent === 0) return "the same as";
  return percent > 0 ? `${percent}% less than` : `${-percent}% more than`;
}

export const describeSaving = ({ none, pi, turnfold }: Outcomes): string =>
  `Turnfold's bill is ${compare(turnfold.bill, pi.bill)} Pi's, and ${compare(turnfold.bill, none.bill)} that of no compaction.`;

/** A table of the policies, and the saving in words. */
export function describeOutcomes(outcomes: Outcomes): string[] {
  const rows = [
    ["", ...Object.keys(COLUMNS)],
    ...POLICY_NAMES.map((name) => [
      TITLES[name],
      ...Object.values(COLUMNS).map((cell) => cell(outcomes[name])),
    ]),
  ];
  const align = (cell: string, column: number): string => {
    const width = Math.max(...rows.map((row) => row[column]!.length));
    return column === 0 ? cell.padEnd(width) : cell.padStart(width);
  };
  return [
    ...rows.map((row) => row.map(align).join("  ")),
    "",
    ...POLICY_NAMES.filter((name) => outcomes[name].callsOverWindow > 0).map(
      (name) =>
        `${TITLES[name]}: ${formatCount(outcomes[name].callsOverWindow)} calls would not fit the window.`,
    ),
    `The agent's own output, ${dollars(outcomes.turnfold.outputBill)}, is not in the bills.`,
    describeSaving(outcomes),
  ].map((line) => line && `  ${line}`);
}

function describeFile({
  file,
  model,
  contextWindow,
  prices,
  priceStep,
  assumptions,
  policies,
}: FileReport): string[] {
  const price = (amount: number): string => `$${Number(amount.toPrecision(4))}`;
  const step = priceStep ? ` Prices rise above ${formatCount(priceStep.aboveTokens)} tokens.` : "";
  return [
    `${file}: ${formatCount(policies.none.calls)} calls to ${model}, with a window of ${formatCount(contextWindow)}`,
    `  A million tokens: input ${price(prices.input)}, cache read ${price(prices.cacheRead)}, cache write ${price(prices.cacheWrite)}, output ${price(prices.output)}. The cache lives ${prices.cacheSeconds} s.${step}`,
    ...assumptions.map((assumption) => `  ${assumption}`),
    "",
    ...describeOutcomes(policies),
    "",
  ];
}

export function describeReport({ files, total, assumptions }: ReplayReport): string {
  const totals = [`Total: ${formatCount(total.none.calls)} calls`, "", ...describeOutcomes(total), ""];
  return [
    ...files.flatMap(describeFile),
    ...(files.length > 1 ? totals : []),
    "Assumptions",
    ...assumptions.map((assumption) => `  - ${assumption}`),
  ].join("\n");
}
