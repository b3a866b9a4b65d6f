import { appendMessages, claimFormat, indexKey, measureView } from "@turnfold/core";
import { readUsage } from "@turnfold/formats";
import { type AppendRequest, type AppendResult, TurnfoldError } from "@turnfold/protocol";
import type { SessionReader } from "../log/session-reader.ts";
import { transact } from "../log/transact.ts";
import type { Runtime } from "../runtime.ts";
import { checkMessage } from "./check-input.ts";
import { mapInSlices } from "../map-in-slices.ts";

export async function append(
  runtime: Runtime,
  id: string,
  request: AppendRequest,
  idempotencyKey?: string,
): Promise<AppendResult> {
  const { world } = runtime;
  const { ids, expectedLeafId, contextVersion } = request;
  if (ids && (ids.length !== request.messages.length || new Set(ids).size !== ids.length)) {
    throw new TurnfoldError("invalid_request", "ids: must hold one id for each message, all different");
  }
  const format = world.formatNamed(request.format);
  const messages = await mapInSlices(request.messages, (message, index) => {
    checkMessage(runtime, format, message, index);
    return { message, measured: measureView(format.view(message), world), id: ids?.[index] };
  });
  const usage = request.usage ? readUsage(request.usage) : undefined;
  const receipt =
    idempotencyKey === undefined
      ? undefined
      : { keyHash: world.digest(idempotencyKey), bodyHash: world.digest(JSON.stringify(request)) };

  // The lookups come after the state was loaded, so if the write succeeds they missed nothing.
  return transact(runtime, { id, create: true }, async (transaction) => {
    const { decision, reader } = transaction;
    const earlier = receipt && (await earlierResult(reader, receipt));
    if (earlier) return earlier;
    if (expectedLeafId !== undefined && expectedLeafId !== decision.state.leaf.id) {
      throw new TurnfoldError(
        "leaf_moved",
        `The leaf is ${JSON.stringify(decision.state.leaf.id)}, not expectedLeafId`,
      );
    }
    if (ids) await assertUnused(reader, ids);

    claimFormat(decision, request.format);
    const entryIds = appendMessages(decision, messages, { usage, contextVersion });
    await transaction.settle();
    const contextTokens = decision.gauge.tokens;
    if (receipt) decision.record({ type: "request_recorded", ...receipt, entryIds, contextTokens });
    return { version: decision.state.version, entryIds, contextTokens };
  });
}

async function earlierResult(
  reader: SessionReader,
  receipt: { keyHash: string; bodyHash: string },
): Promise<AppendResult | undefined> {
  const [position] = await reader.lookup([indexKey.request(receipt.keyHash)]);
  const event = position && (await reader.eventAt(position));
  if (!event || event.type !== "request_recorded") return undefined;
  if (event.bodyHash !== receipt.bodyHash) {
    throw new TurnfoldError(
      "idempotency_conflict",
      "This Idempotency-Key was already used with another body",
    );
  }
  return { version: event.position, entryIds: event.entryIds, contextTokens: event.contextTokens };
}

async function assertUnused(reader: SessionReader, ids: readonly string[]): Promise<void> {
  const positions = await reader.lookup(
    ids.map((entryId) => indexKey.entry(entryId, reader.runtime.world.digest)),
  );
  const taken = positions.findIndex((position) => position !== undefined);
  if (taken >= 0)
    throw new TurnfoldError(
      "invalid_request",
      `ids[${taken}]: the session already has an entry with this id`,
    );
}
