import { TurnfoldError } from "@turnfold/protocol";
import type { RecallSource } from "@turnfold/protocol/recall-tool";
import { loadLiveSession } from "../log/open-session.ts";
import { isHandleOf, readHandle } from "../log/recall-handle.ts";
import { SessionReader } from "../log/session-reader.ts";
import type { Runtime } from "../runtime.ts";
import { readEntryText, recall } from "./recall.ts";

/** The messages of one branch up to a handle's place. Another caller's may follow them, so later ones stay shut. */
export async function openHandle(runtime: Runtime, handle: string): Promise<RecallSource> {
  const claim = readHandle(handle);
  const session = claim && (await loadLiveSession(runtime, claim.id));
  if (!session || !isHandleOf(session.ref, claim.position, handle))
    throw new TurnfoldError("not_found", "No such handle. Copy the one in the newest summary exactly");
  const reader = new SessionReader(runtime, session);
  const { position: upTo } = claim;
  const branch = await branchThrough(reader, upTo);
  return {
    search: (query) => recall(reader, { ...query, branch }, upTo),
    read: (entryId, page) => readEntryText(reader, entryId, { ...page, branch }, upTo),
  };
}

/** A live branch if there is one, since it has the later edits that withdraw text. */
async function branchThrough(reader: SessionReader, position: number): Promise<string> {
  for (const { leaf } of reader.state.threads) {
    const [first] = await reader.outlineTo(leaf.position, { from: position });
    if (first?.position === position) return leaf.id!;
  }
  return (await reader.entryAt(position)).entry.id;
}
