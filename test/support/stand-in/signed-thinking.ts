import { hash } from "node:crypto";
import { Rejection } from "./wire.ts";
import type { Turn } from "./wire.ts";

const SIGNATURE_PREFIX = "stand-in:";
const MODELS_THAT_DO_NOT_CHECK = /claude-(3|[a-z]+-4)/;

/** Binds a thinking block to the messages before it, as newer Claude models do. */
export function sign(before: readonly Turn[]): string {
  const said = before
    .filter((turn) => turn.role !== "system")
    .map((turn) => [turn.role, turn.text, turn.callId, turn.calls?.map((call) => call.id)]);
  return SIGNATURE_PREFIX + hash("sha1", JSON.stringify(said));
}

export function checkSignature(
  signature: string,
  before: readonly Turn[],
  model: unknown,
  place: string,
): void {
  if (MODELS_THAT_DO_NOT_CHECK.test(String(model)) || !signature.startsWith(SIGNATURE_PREFIX)) return;
  if (signature === sign(before)) return;
  throw new Rejection(
    `${place}: Invalid \`signature\` in \`thinking\` block. The block is bound to a different conversation.`,
  );
}
