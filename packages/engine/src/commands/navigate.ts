import { isBranchSummary, type NavigationEnded, proseOf, startNavigation } from "@turnfold/core";
import {
  type CallOptions,
  type Entry,
  type LabelRequest,
  type NavigateRequest,
  type NavigateResult,
  TurnfoldError,
} from "@turnfold/protocol";
import type { SessionReader } from "../log/session-reader.ts";
import { transact } from "../log/transact.ts";
import type { Runtime } from "../runtime.ts";
import { awaitJob } from "./await-end.ts";

export async function navigate(
  runtime: Runtime,
  id: string,
  request: NavigateRequest,
  { signal }: CallOptions,
): Promise<NavigateResult> {
  const { operation, editorText, leafId } = await transact(runtime, { id }, async (transaction) => {
    const { decision, reader } = transaction;
    decision.ask({ type: "navigate" });
    const { destination, editorText } = await destinationOf(reader, request.targetId);
    const { leaf } = decision.state;
    if (destination === leaf.position && !request.label) return { editorText, leafId: leaf.id };

    const navigation = {
      ...request,
      id: decision.world.newId(),
      destination,
      summarize: request.summarize ?? false,
    };
    startNavigation(decision, navigation, await reader.pathTo(destination));
    await transaction.settle();
    return { operation: { id: navigation.id, reader }, editorText, leafId: leaf.id };
  });
  if (!operation) return { cancelled: false, leafId, editorText };

  const { outcome, newLeafId, summaryPosition, failure } = (await awaitJob(
    operation,
    signal,
  )) as NavigationEnded;
  if (failure) throw new TurnfoldError(failure.code, failure.message);
  if (outcome !== "moved") return { cancelled: true, aborted: outcome === "aborted", leafId: newLeafId };
  const summaryEntry = summaryPosition ? (await operation.reader.entryAt(summaryPosition)).entry : undefined;
  return { cancelled: false, leafId: newLeafId, editorText, summaryEntry };
}

/** A move to a user's or a custom message goes to its parent, so that the message can be edited and sent again. */
async function destinationOf(
  reader: SessionReader,
  targetId: string | null,
): Promise<{ destination: number; editorText?: string }> {
  if (targetId === null) return { destination: 0 };
  const { entry, role, position, parent } = await reader.entryWithId(targetId);
  const view = reader.viewOf(entry);
  const isCustom = view?.role === "note" && role === "note" && !isBranchSummary(entry);
  return view && (role === "user" || isCustom)
    ? { destination: parent, editorText: proseOf(view) }
    : { destination: position };
}

export function setLabel(runtime: Runtime, id: string, { targetId, label }: LabelRequest): Promise<Entry> {
  return transact(runtime, { id }, async ({ decision, reader }) => {
    await reader.entryWithId(targetId);
    decision.ask({ type: "append" });
    return decision.appendEntry({ type: "label", targetId, ...(label && { label }) }).entry;
  });
}
