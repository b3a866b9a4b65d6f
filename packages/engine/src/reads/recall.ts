import {
  asText,
  type Leaf,
  isKeptFromModel,
  isLoggedCompaction,
  type LoggedEntry,
  projectPath,
  spanMessageOf,
  textOf,
  viewBranch,
  wasUndone,
} from "@turnfold/core";
import {
  type EntryText,
  type EntryTextQuery,
  type MessageView,
  type RecallQuery,
  type RecallResult,
  TurnfoldError,
} from "@turnfold/protocol";
import { journalEntryIds, ledgerQuotes } from "@turnfold/summarizer";
import type { SessionReader } from "../log/session-reader.ts";
import { searchBranch } from "../recall/search-branch.ts";
import { pageOfText } from "./page-of-text.ts";

const DEFAULT_HITS = 10;

/** Here and below, `upTo` is the last log position that the caller may see. */
export async function recall(
  reader: SessionReader,
  { q, limit = DEFAULT_HITS, branch }: RecallQuery,
  upTo = Infinity,
): Promise<RecallResult> {
  const leaf = await leafOf(reader, branch);
  const { hits, hasView } = await searchBranch(reader, q, { leaf, upTo, limit });
  // With no summary, finding what is in view would read the whole branch.
  if (hits.length === 0 || !hasView) return { hits: hits.map((hit) => ({ ...hit, inContext: "whole" })) };

  const { messages, compaction } = viewBranch(await reader.loadPath({ leaf: leaf.position }), reader.format);
  const inView = new Map(messages.map((stored) => [stored.logged.entry.id, stored]));
  const inJournal = journalEntryIds(compaction?.entry.details);
  const inContextOf = (entryId: string): RecallResult["hits"][number]["inContext"] => {
    const stored = inView.get(entryId);
    if (stored) return stored.shortening ? "shortened" : "whole";
    if (inJournal.has(entryId)) return "journal";
    return compaction && ledgerQuotes(compaction.entry.summary, entryId) ? "ledger" : "no";
  };
  return { hits: hits.map((hit) => ({ ...hit, inContext: inContextOf(hit.entryId) })) };
}

export async function readEntryText(
  reader: SessionReader,
  entryId: string,
  query: EntryTextQuery,
  upTo = Infinity,
): Promise<EntryText> {
  const logged = await reader.entryWithId(entryId);
  if (logged.position > upTo) throw notOnBranch();
  const view =
    query.version === "stored"
      ? reader.viewOf(logged.entry)
      : await currentView(reader, logged, query.branch);
  return { entryId, ...pageOfText(view ? textOf(view.parts) : asText(logged.entry), query) };
}

const notOnBranch = (): TurnfoldError => new TurnfoldError("not_found", "No such message on this branch");

async function leafOf(
  reader: SessionReader,
  branch: string | undefined,
): Promise<Pick<Leaf, "position" | "depth">> {
  return branch === undefined ? reader.leaf : reader.entryWithId(branch);
}

/** The text may reach the model, so only our own shortenings are undone. What others withdrew stays withdrawn. */
async function currentView(
  reader: SessionReader,
  logged: LoggedEntry,
  branch: string | undefined,
): Promise<MessageView | undefined> {
  const outline = await reader.outlineTo((await leafOf(reader, branch)).position, { from: logged.position });
  if (branch !== undefined && (outline[0]?.position !== logged.position || !logged.role)) throw notOnBranch();
  if (isLoggedCompaction(logged) && wasUndone(logged, reader.state))
    throw new TurnfoldError("not_found", "This summary has been undone");
  if (!logged.role) return reader.viewOf(logged.entry);

  const edit = outline.findLast(({ targetId }) => targetId === logged.entry.id);
  const [current] = projectPath(
    edit ? [logged, await reader.entryAt(edit.position)] : [logged],
    reader.format,
  );
  const view = current && spanMessageOf(current, reader.format).view;
  if (!view || isKeptFromModel(view))
    throw new TurnfoldError("not_found", "This message is withdrawn from the conversation");
  return view;
}
