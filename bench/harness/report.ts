export type Unit = "ms" | "/s" | "MB" | "kB" | "%" | "calls" | "folds" | "tokens" | "USD";

export interface Figure {
  what: string;
  value: number;
  unit: Unit;
  /** The peer or floor from the same run, in the same unit. */
  beside?: { name: string; value: number };
  target?: Target;
}

/** A bound on the figure itself, or on its ratio to what stands beside it. */
export type Target = { of: "value" | "ratio" } & ({ atMost: number } | { atLeast: number });

export interface Verdict {
  what: string;
  met: boolean;
}

export const formatNumber = (value: number): string =>
  value.toLocaleString(
    "en",
    Math.abs(value) >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 },
  );

const withUnit = (value: number, unit: Unit): string =>
  `${formatNumber(value)}${/^\w/.test(unit) ? " " : ""}${unit}`;

const ratioOf = ({ value, beside }: Figure): number => value / (beside?.value ?? NaN);

/** A figure that is not a number meets no target. */
export function meets(figure: Figure, target: Target): boolean {
  const judged = target.of === "ratio" ? ratioOf(figure) : figure.value;
  return Number.isFinite(judged) && ("atMost" in target ? judged <= target.atMost : judged >= target.atLeast);
}

function describeTarget(target: Target, unit: Unit): string {
  const [sign, bound] = "atMost" in target ? ["≤", target.atMost] : ["≥", target.atLeast];
  return `${sign} ${target.of === "ratio" ? `${bound}x` : withUnit(bound, unit)}`;
}

function cellsOf(figure: Figure): string[] {
  const { what, value, unit, beside, target } = figure;
  const ratio = ratioOf(figure);
  return [
    what,
    withUnit(value, unit),
    beside ? `${withUnit(beside.value, unit)} (${beside.name})` : "",
    Number.isFinite(ratio) ? `${formatNumber(ratio)}x` : "",
    target ? `${describeTarget(target, unit)}: ${meets(figure, target) ? "met" : "MISSED"}` : "",
  ];
}

/** Prints the settings and a Markdown table, and passes the verdicts to the runner. */
export function report(settings: readonly string[], figures: readonly Figure[]): void {
  const head = ["What", "Measured", "Beside", "Ratio", "Target"];
  const rows = figures.map(cellsOf);
  const widths = head.map((_, column) => Math.max(...[head, ...rows].map((row) => row[column]?.length ?? 0)));
  const line = (cells: string[]): string =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`;
  const table = [head, widths.map((width) => "-".repeat(width)), ...rows].map(line);
  console.log([...settings, "", ...table].join("\n"));
  for (const figure of figures) {
    if (figure.target)
      process.send?.({ what: figure.what, met: meets(figure, figure.target) } satisfies Verdict);
  }
}
