import { mapInSlices } from "@turnfold/slices";
import { type Cost, type UsageDay, usageQuerySchema } from "@turnfold/protocol";
import type { Api } from "../api-context.ts";
import { textResponse } from "./openapi.ts";

type Column = [heading: string, read: (row: UsageDay) => string | number | null];

const SPENDING: Record<keyof Cost["agent"], string> = {
  calls: "calls",
  input: "input",
  cacheRead: "cache_read",
  cacheWrite: "cache_write",
  output: "output",
  dollars: "dollars",
};

const COLUMNS: Column[] = [
  ["day", ({ day }) => day],
  ["model", ({ model }) => textCell(model ?? "")],
  ...(["agent", "summarizer"] as const).flatMap((spender) =>
    Object.entries(SPENDING).map(([field, heading]): Column => [
      `${spender}_${heading}`,
      (row) => row[spender][field as keyof Cost["agent"]],
    ]),
  ),
  ["dollars", ({ dollars }) => dollars],
  ["estimated_dollars_without_turnfold", ({ dollarsWithoutTurnfold }) => dollarsWithoutTurnfold],
  ["estimated_dollars_saved", ({ dollarsSaved }) => dollarsSaved],
];

export function usageCsvRoutes(app: Api): void {
  app.get(
    "/v1/usage.csv",
    {
      schema: {
        summary: "Read the tenant's usage by day and model, as CSV",
        querystring: usageQuerySchema,
        response: { 200: textResponse("text/csv") },
      },
    },
    async (request, reply) => {
      const { from, to, days } = await request.sessions.usage(request.query);
      // A spreadsheet would take an empty cell for zero.
      const rows = await mapInSlices(days, (row) => COLUMNS.map(([, read]) => read(row) ?? "unknown"));
      const lines = [COLUMNS.map(([heading]) => heading), ...rows].map((cells) => `${cells.join(",")}\r\n`);
      return reply
        .type("text/csv; charset=utf-8")
        .header("content-disposition", `attachment; filename="usage-${from}-${to}.csv"`)
        .send(lines.join(""));
    },
  );
}

/** A spreadsheet runs a cell that begins like a formula, even in quotes. Some begin a new cell at a semicolon. */
function textCell(text: string): string {
  return `"${text.replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'").replaceAll('"', '""')}"`;
}
