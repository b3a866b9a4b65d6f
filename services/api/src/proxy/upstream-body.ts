import type { ContextPlan, Message } from "@turnfold/protocol";
import { splicePlan } from "@turnfold/protocol/splice-plan";
import type { MemberOutline } from "../http/outline-json.ts";
import type { JsonSource } from "../http/read-json-bodies.ts";
import { chatFormat } from "./completion-request.ts";

const COMMA = Buffer.from(",");

/**
 * The caller's body with `messages` cut to the plan and with `overrides` set. All else is copied byte for byte,
 * which is quicker than serializing it and keeps numbers that a double would round, such as a 64-bit seed.
 */
export function upstreamBody(
  { bytes, members }: JsonSource,
  history: readonly Message[],
  plan: ContextPlan,
  overrides: Record<string, unknown>,
): Buffer {
  const values = new Map<string, Buffer[]>();
  for (const member of members) {
    const name = JSON.parse(bytes.toString("utf8", member.start, member.colon)) as string;
    values.set(
      name,
      name === "messages"
        ? enclose("[", plannedMessages(elementsOf(bytes, member), history, plan), "]")
        : [bytes.subarray(member.colon + 1, member.end)],
    );
  }
  for (const [name, value] of Object.entries(overrides)) values.set(name, [toJson(value)]);
  const fields = [...values].map(([name, value]) => [Buffer.from(`${JSON.stringify(name)}:`), ...value]);
  return Buffer.concat(enclose("{", fields, "}"));
}

function elementsOf(bytes: Buffer, { separators }: MemberOutline): Buffer[] {
  return separators
    .slice(0, -1)
    .map((separator, index) => bytes.subarray(separator + 1, separators[index + 1]));
}

function plannedMessages(sent: Buffer[], history: readonly Message[], plan: ContextPlan): Buffer[] {
  const firstTurn = history.findIndex((message) => chatFormat.view(message).role !== "system");
  const systemCount = firstTurn === -1 ? history.length : firstTurn;
  return splicePlan(sent, systemCount, plan, (messages) => messages.map(toJson));
}

function enclose(opening: string, items: Array<Buffer | Buffer[]>, closing: string): Buffer[] {
  const separated = items.flatMap((item, index) => (index === 0 ? item : [COMMA, item].flat()));
  return [Buffer.from(opening), ...separated, Buffer.from(closing)];
}

function toJson(value: unknown): Buffer {
  return Buffer.from(JSON.stringify(value));
}
