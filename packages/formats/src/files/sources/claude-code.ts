import type { Block } from "../../content/blocks.ts";
import { blocksIn, callIdsIn, isBoundary, lastBranch, type Line, resultIdsIn } from "./claude-code-branch.ts";
import type { PlacedRecord, SavedConversation, SavedItem, SavedMessage } from "./source.ts";

export const isClaudeCodeTranscript = (records: readonly PlacedRecord[]): boolean =>
  records.some(({ record }) => record.role === undefined && ("parentUuid" in record || "leafUuid" in record));

/** Claude Code writes these itself, to show an error or a pause. */
const isSynthetic = ({ message, isApiErrorMessage }: Line): boolean =>
  isApiErrorMessage === true || message?.model === "<synthetic>";

/** Reads a Claude Code transcript as Anthropic messages: one for each reply, and one for all of its results. */
export function readClaudeCode(records: readonly PlacedRecord[]): SavedConversation {
  const lines = lastBranch(records).filter((line) => !isSynthetic(line));
  const history: SavedItem[] = [];
  const savedFrom: Array<SavedMessage | undefined> = [];
  const joined = new Map<string, SavedMessage>();
  const replyOfCall = new Map<unknown, string>();
  let boundary: Line | undefined;

  function add({ place, at }: Line, role: string, content: unknown): SavedMessage {
    const saved = { message: { role, content }, place, at };
    history.push(saved);
    return saved;
  }

  function join(key: string, line: Line): SavedMessage {
    const saved = joined.get(key) ?? add(line, line.type, []);
    joined.set(key, saved);
    for (const block of blocksIn(line)) (saved.message.content as Block[]).push(block);
    saved.at = line.at;
    return saved;
  }

  function preserved(): SavedMessage[] {
    const { headUuid, tailUuid } = boundary?.compactMetadata?.preservedSegment ?? {};
    const head = lines.findIndex(({ uuid }) => uuid === headUuid);
    const tail = lines.findIndex(({ uuid }) => uuid === tailUuid);
    return head < 0
      ? []
      : [...new Set(savedFrom.slice(head, tail + 1))].filter((saved) => saved !== undefined);
  }

  function read(line: Line): SavedMessage | undefined {
    const { message, attachment } = line;
    if (isBoundary(line)) boundary = line;
    // What the user typed while the agent was working.
    if (attachment?.type === "queued_command") return add(line, "user", attachment.prompt);
    if (!message) return undefined;
    if (line.isCompactSummary) {
      const summary = blocksIn(line)
        .flatMap(({ text }) => (typeof text === "string" ? text : []))
        .join("\n");
      history.push({ summary, restated: preserved(), at: line.at });
      return undefined;
    }
    if (line.type === "assistant") {
      const replyId = message.id ?? line.uuid;
      for (const id of callIdsIn(line)) replyOfCall.set(id, replyId);
      return join(`reply ${replyId}`, line);
    }
    const answers = replyOfCall.get(resultIdsIn(line)[0]);
    return answers ? join(`results ${answers}`, line) : add(line, "user", message.content);
  }

  for (const line of lines) savedFrom.push(read(line));
  return {
    format: "anthropic",
    history,
    model: lines.findLast(({ message }) => message?.model)?.message?.model ?? undefined,
    cwd: lines.find(({ cwd }) => cwd)?.cwd ?? undefined,
  };
}
