import {
  asText,
  type Format,
  isCompaction,
  isContextEdit,
  isKeptFromModel,
  isLoggedCompaction,
  type LoggedEntry,
  projectPath,
  type SpanMessage,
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
import { rankMessages } from "../recall/rank-messages.ts";
import { pageOfText } from "./page-of-text.ts";

const DEFAULT_HITS = 10;

/** Here and below, `upTo` is the last log position that the caller may see. */
export async function recall(
  reader: SessionReader,
  { q, limit = DEFAULT_HITS, branch }: RecallQuery,
  upTo = Infinity,
): Promise<RecallResult> {
  const leaf = await leafOf(reader, branch);
  let hasView = false;
  const pages = async function* (): AsyncGenerator<LoggedEntry[]> {
    for await (const page of reader.branchPages(leaf)) {
      hasView ||= page.some(({ entry }) => isCompaction(entry) || isContextEdit(entry));
      yield page;
    }
  };
  const hits = await rankMessages(q, searchableMessages(pages(), reader.format, upTo), limit);
  // With no summary, finding what is in view would read the whole branch again.
  if (hits.length === 0 || !hasView) return { hits: hits.map((hit) => ({ ...hit, inContext: "whole" })) };

  const { messages, compaction } = viewBranch(await reader.loadPath({ leaf }), reader.format);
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

async function leafOf(reader: SessionReader, branch: string | undefined): Promise<number> {
  return (branch === undefined ? reader.leaf : await reader.entryWithId(branch)).position;
}

/** The text may reach the model, so only our own shortenings are undone. What others withdrew stays withdrawn. */
async function currentView(
  reader: SessionReader,
  logged: LoggedEntry,
  branch: string | undefined,
): Promise<MessageView | undefined> {
  const outline = await reader.outlineTo(await leafOf(reader, branch), { from: logged.position });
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

/** Hits reach the model, so what was edited out of its context or kept from it is not searched. */
async function* searchableMessages(
  pages: AsyncIterable<LoggedEntry[]>,
  format: Format,
  upTo: number,
): AsyncGenerator<SpanMessage[]> {
  const newestEdits = new Map<string, LoggedEntry>();
  for await (const page of pages) {
    for (const logged of page) {
      const { entry } = logged;
      if (isContextEdit(entry) && !entry.shortened && !newestEdits.has(entry.targetId))
        newestEdits.set(entry.targetId, logged);
    }
    const edits = page.flatMap(({ entry }) => newestEdits.get(entry.id) ?? []);
    const messages = projectPath(
      [...page.filter(({ role, position }) => role && position <= upTo), ...edits],
      format,
    ).map((stored) => spanMessageOf(stored, format));
    yield messages.filter(({ view }) => !isKeptFromModel(view));
  }
}
