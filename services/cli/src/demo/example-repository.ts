/** The billing service that the example agent works on. Its files and test runs are made from this table. */
export interface Module {
  folder: string;
  /** The record that the module handles, in camel case. */
  record: string;
  amounts: string[];
  /** What goes wrong after the first edit, and the agent's account of it. */
  trap?: { error: string; cause: string };
}

export const MODULES: Module[] = [
  { folder: "invoicing", record: "invoice", amounts: ["subtotal", "tax", "total"] },
  {
    folder: "invoicing",
    record: "lineItem",
    amounts: ["unitPrice", "markup", "total"],
    trap: {
      error: "RangeError: unitPrice 0.4 is not a whole number of cents",
      cause:
        "Metered items cost less than a cent each, so I decided to multiply first and round once a line.",
    },
  },
  { folder: "invoicing", record: "creditNote", amounts: ["credited", "tax", "remaining"] },
  { folder: "payments", record: "charge", amounts: ["authorized", "captured", "fee"] },
  {
    folder: "payments",
    record: "refund",
    amounts: ["requested", "refunded", "feeReturned"],
    trap: {
      error: "AssertionError: expected 3333 + 3333 + 3333 to equal 10000",
      cause:
        "A three-way split lost a cent. I chose largest-remainder allocation, so the parts always add up.",
    },
  },
  { folder: "payments", record: "dispute", amounts: ["disputed", "fee", "recovered"] },
  { folder: "subscriptions", record: "plan", amounts: ["monthlyPrice", "setupFee", "minimum"] },
  {
    folder: "subscriptions",
    record: "proration",
    amounts: ["unused", "upgraded", "due"],
    trap: {
      error: "AssertionError: expected 1200 JPY, received 120000 JPY",
      cause: "The yen has no minor unit. I decided to take the exponent from ISO 4217 instead of assuming 2.",
    },
  },
  { folder: "subscriptions", record: "coupon", amounts: ["amountOff", "cap", "redeemed"] },
  { folder: "tax", record: "vatReturn", amounts: ["collected", "reclaimed", "payable"] },
  { folder: "tax", record: "withholding", amounts: ["gross", "withheld", "net"] },
  { folder: "tax", record: "exemption", amounts: ["threshold", "claimed", "exempt"] },
  {
    folder: "payouts",
    record: "payout",
    amounts: ["gross", "reserve", "net"],
    trap: {
      error: "DatabaseError: value 2611840000 is out of range for type integer",
      cause: "Large payouts overflow 32 bits in cents, so I decided that every amount column is a bigint.",
    },
  },
  { folder: "payouts", record: "transfer", amounts: ["sent", "fee", "received"] },
  { folder: "payouts", record: "adjustment", amounts: ["debit", "credit", "balance"] },
  { folder: "reports", record: "statement", amounts: ["opening", "movement", "closing"] },
  { folder: "reports", record: "revenue", amounts: ["booked", "deferred", "recognized"] },
  { folder: "reports", record: "agingBucket", amounts: ["current", "overdue", "writtenOff"] },
];

export const INCIDENT_REPORT = `# Settlement mismatch, March close

The nightly reconciliation stopped because our total and the bank's differed.

The cause was float addition over 48,210 rows in sumAmounts. Each row was right when printed, and the error
grew only in the running total.

The bank rejected settlement batch SB-20931 with code AM10, as the control sum was off by 0.07 EUR.
It was sent again two days later, after the total had been corrected in the database.

Follow-up: store and add money as whole minor units.`;

const capitalized = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
const words = (name: string, separator: string): string =>
  name.replace(/[A-Z]/g, (letter) => separator + letter.toLowerCase());

export const sourcePath = ({ folder, record }: Module): string => `src/${folder}/${words(record, "-")}.ts`;
export const testPath = (module: Module): string => sourcePath(module).replace(".ts", ".test.ts");

export const fieldsOf = (module: Module, type: string): string =>
  module.amounts.map((amount) => `  ${amount}: ${type};`).join("\n");

export function sourceOf(module: Module): string {
  const { record, amounts } = module;
  const type = capitalized(record);
  const table = `${words(record, "_")}s`;
  const functions = amounts.map(
    (amount) => `
export async function set${capitalized(amount)}(db: Database, id: string, ${amount}: number): Promise<${type}> {
  if (Number.isNaN(${amount}) || ${amount} < 0) throw new RangeError("${amount} must not be negative");
  const rounded = Math.round(${amount} * 100) / 100;
  const row = await db.one("update ${table} set ${words(amount, "_")} = $2 where id = $1 returning *", [id, rounded]);
  await audit(db, { table: "${table}", id, field: "${amount}", value: rounded.toFixed(2) });
  return to${type}(row);
}

export function sum${capitalized(amount)}(${record}s: readonly ${type}[], currency: string): number {
  const matching = ${record}s.filter((${record}) => ${record}.currency === currency);
  return sumAmounts(matching.map((${record}) => ${record}.${amount}));
}`,
  );
  return `import { audit } from "../audit.ts";
import type { Database, Row } from "../database.ts";
import { sumAmounts } from "../money.ts";

export interface ${type} {
  id: string;
  accountId: string;
  currency: string;
${fieldsOf(module, "number")}
}

export const to${type} = (row: Row): ${type} => ({
  id: row.id,
  accountId: row.account_id,
  currency: row.currency,
${amounts.map((amount) => `  ${amount}: parseFloat(row.${words(amount, "_")}),`).join("\n")}
});
${functions.join("\n")}
`;
}

export function searchResultOf(module: Module): string {
  const callers = ["api/v1", "api/v2", "jobs", "exports", "webhooks", "emails"];
  return callers
    .flatMap((caller, row) =>
      module.amounts.map(
        (amount, column) =>
          `src/${caller}/${module.folder}.ts:${17 + row * 23 + column * 4}:    ${amount}: ${module.record}.${amount}.toFixed(2),`,
      ),
    )
    .join("\n");
}

export function testRunOf(module: Module, error?: string): string {
  const behaviors = ["survives a round trip", "is never negative", "adds up exactly", "is audited"];
  const lines = module.amounts.flatMap((amount) =>
    ["EUR", "USD", "JPY"].flatMap((currency) =>
      behaviors.map((behavior) => ` ✓ ${module.record} > ${currency} > ${amount} ${behavior}`),
    ),
  );
  const ending = error
    ? `\n FAIL ${testPath(module)}\n${error}\n    at ${sourcePath(module)}:31:9\n\nTests: 1 failed, ${lines.length} passed`
    : `\nTests: ${lines.length + (module.trap ? 1 : 0)} passed`;
  return [`RUN ${testPath(module)}`, ...lines, ending].join("\n");
}
