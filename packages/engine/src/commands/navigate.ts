import { isBranchSummary, type NavigationEnded, proseOf } from "@turnfold/core";
import {
  type CallOptions,
  type Entry,
  type LabelRequest,
  type NavigateRequest,
  type NavigateResult,
  TurnfoldError,
} from "@turnfold/protocol";
import { execute } from "../log/execute.ts";
import { acrossRedactions } from "../log/read-session.ts";
import type { SessionReader } from "../log/session-reader.ts";
import type { Runtime } from "../runtime.ts";
import { awaitJob } from "./await-end.ts";

export async function navigateSession(
  runtime: Runtime,
  id: string,
  { exact = false, ...request }: NavigateRequest,
  { signal }: CallOptions,
): Promise<NavigateResult> {
  let editorText: string | undefined;
  const { answer, before } = await execute<"navigate">(runtime, { id }, async (reader) => {
    const target = await destinationOf(reader, request.targetId, exact);
    ({ editorText } = target);
    return { type: "navigate", request, destination: target.destination };
  });
  const { operation, leafId } = answer;
  if (!operation) return { cancelled: false, leafId, editorText };

  const { outcome, newLeafId, summaryPosition, failure } = (await awaitJob(
    before,
    operation,
    signal,
  )) as NavigationEnded;
  if (failure) throw new TurnfoldError(failure.code, failure.message);
  if (outcome !== "moved") return { cancelled: true, aborted: outcome === "aborted", leafId: newLeafId };
  const summaryEntry = summaryPosition
    ? (await acrossRedactions(before, (reader) => reader.entryAt(summaryPosition))).entry
    : undefined;
  return { cancelled: false, leafId: newLeafId, editorText, summaryEntry };
}

/** A move to a user's or a custom message goes to its parent, so that the message can be edited and sent again. */
async function destinationOf(
  reader: SessionReader,
  targetId: string | null,
  exact: boolean,
): Promise<{ destination: number; editorText?: string }> {
  if (targetId === null) return { destination: 0 };
  const { entry, role, position, parent } = await reader.entryWithId(targetId);
  const view = reader.viewOf(entry);
  const isCustom = view?.role === "note" && role === "note" && !isBranchSummary(entry);
  return !exact && view && (role === "user" || isCustom)
    ? { destination: parent, editorText: proseOf(view) }
    : { destination: position };
}

export async function setLabel(runtime: Runtime, id: string, request: LabelRequest): Promise<Entry> {
  const { answer } = await execute<"label">(runtime, { id }, async (reader) => {
    await reader.entryWithId(request.targetId);
    return { type: "label", ...request };
  });
  return answer;
}
