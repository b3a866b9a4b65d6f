/** Rewrites the model table. Run it after raising a source's version in scripts/package.json. */
import { writeFileSync } from "node:fs";
import { printTable, TABLE_FILE } from "./print-table.ts";

writeFileSync(TABLE_FILE, printTable());
