import { indexKey, measureView, type NewMessage } from "@turnfold/core";
import { type AppendRequest, type AppendResult, type FormatName, TurnfoldError } from "@turnfold/protocol";
import { inSlices, jsonPieces, mapInSlices, type Steps } from "@turnfold/slices";
import { digestInSteps, fingerprintInSteps } from "../digest.ts";
import { execute } from "../log/execute.ts";
import type { SessionReader } from "../log/session-reader.ts";
import { InputEraser } from "../redact/input-eraser.ts";
import type { Runtime } from "../runtime.ts";
import { callReportOf } from "../usage/call-report.ts";
import { assertRequestSize, checkedView } from "./check-input.ts";

export async function appendToSession(
  runtime: Runtime,
  id: string,
  request: AppendRequest,
  idempotencyKey?: string,
): Promise<AppendResult> {
  const { deps } = runtime;
  assertRequestSize(runtime.limits, request);
  const { ids, expectedLeafId } = request;
  if (ids && (ids.length !== request.messages.length || new Set(ids).size !== ids.length)) {
    throw new TurnfoldError("invalid_request", "ids: must hold one id for each message, all different");
  }
  const messages = await inSlices(measureMessages(runtime, request));
  const call = callReportOf(request);
  const receipt =
    idempotencyKey === undefined
      ? undefined
      : {
          keyHash: deps.digest(idempotencyKey),
          bodyHash: await inSlices(digestInSteps(jsonPieces(request))),
        };

  // The lookups come after the state was loaded, so if the write succeeds they missed nothing.
  const { answer } = await execute<"append">(runtime, { id, create: true }, async (reader) => {
    const answered = receipt && (await earlierResult(reader, receipt));
    if (answered) return { answered };
    if (ids) await assertUnused(reader, ids);
    return {
      type: "append",
      format: request.format,
      messages: reader.state.redactions ? await withoutRedacted(reader, request.format, messages) : messages,
      ...call,
      expectedLeafId,
      receipt,
    };
  });
  return answer;
}

function* measureMessages(runtime: Runtime, request: AppendRequest): Steps<NewMessage[]> {
  const format = runtime.deps.formatNamed(request.format);
  const messages: NewMessage[] = [];
  for (const [index, message] of request.messages.entries()) {
    const view = yield* checkedView(runtime, format, message, index);
    const fingerprint = yield* fingerprintInSteps(view);
    messages.push({
      message,
      measured: measureView(view, runtime.deps, fingerprint),
      id: request.ids?.[index],
    });
  }
  return messages;
}

async function withoutRedacted(
  reader: SessionReader,
  formatName: FormatName,
  messages: NewMessage[],
): Promise<NewMessage[]> {
  const { deps } = reader.runtime;
  const erased = await new InputEraser(reader).eraseMessages(
    formatName,
    messages.map(({ message }) => message),
  );
  return mapInSlices(erased, ({ message, redacted }, index) => {
    if (!redacted) return messages[index]!;
    const measured = measureView(deps.formatNamed(formatName).view(message), deps, redacted.fingerprint);
    return { ...messages[index], message, measured, redacted };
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
    ids.map((entryId) => indexKey.entry(entryId, reader.runtime.deps.digest)),
  );
  const taken = positions.findIndex((position) => position !== undefined);
  if (taken >= 0)
    throw new TurnfoldError(
      "invalid_request",
      `ids[${taken}]: the session already has an entry with this id`,
    );
}
