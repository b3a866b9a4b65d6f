import { formatNamed } from "@turnfold/formats";
import type { Message, PlanChanges } from "@turnfold/protocol";
import { checksPrefix, withoutSignedReasoning } from "@turnfold/protocol/signed-reasoning";
import { splicePlan } from "@turnfold/protocol/splice-plan";
import type { MemberOutline } from "../http/outline-json.ts";
import type { JsonSource } from "../http/read-json-bodies.ts";
import type { Dialect, Fields } from "./dialects/dialect.ts";

const COMMA = Buffer.from(",");

/**
 * The caller's body with its history cut to the plan and with `overrides` set. All else is copied byte for byte,
 * which is quicker than serializing it. Of a field that comes twice only the last goes, as that one was checked.
 */
export function upstreamBody(
  { bytes, members }: JsonSource,
  dialect: Dialect,
  history: readonly Message[],
  plan: PlanChanges | undefined,
  overrides: Fields = {},
): Buffer {
  const byName = new Map(
    members.map((member) => [
      JSON.parse(bytes.toString("utf8", member.start, member.colon)) as string,
      member,
    ]),
  );
  const values = new Map<string, Buffer[]>();
  for (const [name, member] of byName) {
    if (name !== dialect.historyField || !plan || changesNothing(plan)) {
      values.set(name, [bytes.subarray(member.colon + 1, member.end)]);
      continue;
    }
    // A history may be given as one string.
    const sent = member.separators.length > 0 ? elementsOf(bytes, member) : history;
    values.set(name, enclose("[", plannedMessages(sent, dialect, history, plan), "]"));
  }
  for (const [name, value] of Object.entries(overrides)) values.set(name, [toJson(value)]);
  const fields = [...values].map(([name, value]) => [Buffer.from(`${JSON.stringify(name)}:`), ...value]);
  return Buffer.concat(enclose("{", fields, "}"));
}

/** With no cut to go by, any reply may have been signed in a context that this request does not repeat. */
export function planWithoutStore(
  history: readonly Message[],
  { format }: Dialect,
  model: string | null | undefined,
): PlanChanges | undefined {
  if (!checksPrefix(model ?? undefined)) return undefined;
  const replacements = history.flatMap((message, index) => {
    const unsigned = withoutSignedReasoning(format, message);
    return unsigned === message ? [] : [{ index, messages: unsigned ? [unsigned] : [] }];
  });
  return replacements.length > 0 ? { summaryMessage: null, keepFrom: 0, replacements } : undefined;
}

function changesNothing({ summaryMessage, replacements, ahead = [], keepFrom }: PlanChanges): boolean {
  return !summaryMessage && keepFrom + replacements.length + ahead.length === 0;
}

function elementsOf(bytes: Buffer, { separators }: MemberOutline): Buffer[] {
  return separators
    .slice(0, -1)
    .map((separator, index) => bytes.subarray(separator + 1, separators[index + 1]));
}

function plannedMessages(
  sent: ReadonlyArray<Buffer | Message>,
  dialect: Dialect,
  history: readonly Message[],
  plan: PlanChanges,
): Buffer[] {
  const format = formatNamed(dialect.format);
  const firstTurn = history.findIndex((message) => format.view(message).role !== "system");
  const planned = splicePlan(
    sent,
    firstTurn === -1 ? history.length : firstTurn,
    plan,
    (messages, index = -1) => dialect.fitReplacement?.(history[index], messages) ?? messages,
  );
  return planned.map((message) => (Buffer.isBuffer(message) ? message : toJson(message)));
}

function enclose(opening: string, items: Array<Buffer | Buffer[]>, closing: string): Buffer[] {
  const separated = items.flatMap((item, index) => (index === 0 ? item : [COMMA, item].flat()));
  return [Buffer.from(opening), ...separated, Buffer.from(closing)];
}

function toJson(value: unknown): Buffer {
  return Buffer.from(JSON.stringify(value));
}
