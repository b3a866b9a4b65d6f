import type { Runtime } from "../runtime.ts";
import { isNotFound, lifeOf } from "./incarnations.ts";
import { openSession } from "./open-session.ts";
import type { SessionReader } from "./session-reader.ts";

type Read<Result> = (reader: SessionReader) => Promise<Result>;

/** Runs a read, and runs it again on the new log if a redaction has replaced the reader's. */
export async function acrossRedactions<Result>(reader: SessionReader, read: Read<Result>): Promise<Result> {
  try {
    return await read(reader);
  } catch (error) {
    if (!isNotFound(error)) throw error;
    const { ref, runtime } = reader;
    const current = await openSession(runtime, ref.id);
    if (current.ref.incarnation === ref.incarnation || lifeOf(current.ref) !== lifeOf(ref)) throw error;
    return acrossRedactions(current, read);
  }
}

export async function readSession<Result>(runtime: Runtime, id: string, read: Read<Result>): Promise<Result> {
  return acrossRedactions(await openSession(runtime, id), read);
}
