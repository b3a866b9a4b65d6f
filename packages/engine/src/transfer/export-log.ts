import { setImmediate } from "node:timers/promises";
import { LOG_FORMAT_VERSION } from "@turnfold/core";
import { inSlices, SLICE_CHARACTERS } from "@turnfold/slices";
import type { SessionReader } from "../log/session-reader.ts";
import { eachEvent } from "./each-event.ts";
import { Checksum, END_TYPE, HEADER_TYPE } from "./log-file.ts";

/** Every event of a session, as of one version. It holds neither the tenant nor the incarnation. */
export async function* exportLog({ runtime, ref, state, claim }: SessionReader): AsyncGenerator<string> {
  const checksum = new Checksum();
  const lineOf = async (record: object): Promise<string> => `${await inSlices(checksum.add(record))}\n`;
  let chunk = await lineOf({
    type: HEADER_TYPE,
    formatVersion: LOG_FORMAT_VERSION,
    id: ref.id,
    events: state.version,
  });
  for await (const { event } of eachEvent(runtime, ref, state.version, { claim })) {
    chunk += await lineOf(event);
    if (chunk.length < SLICE_CHARACTERS) continue;
    yield chunk;
    chunk = "";
    await setImmediate();
  }
  yield `${chunk}${JSON.stringify({ type: END_TYPE, sha256: checksum.finish() })}\n`;
}
