import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { printTable, TABLE_FILE } from "../../scripts/model-table/print-table.ts";

it("the model table is what `pnpm generate:models` makes of the pinned sources", () => {
  expect(readFileSync(TABLE_FILE, "utf8")).toBe(printTable());
});
