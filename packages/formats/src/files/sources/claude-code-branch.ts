import { parseOrRefuse } from "@turnfold/protocol";
import { z } from "zod";
import { type Block } from "../../content/blocks.ts";
import { type PlacedRecord, timeOf } from "./source.ts";

const optionalText = z.string().nullish();
const contentSchema = z.union([z.string(), z.array(z.looseObject({ type: z.string() }))]);
const lineSchema = z.object({
  type: z.string(),
  subtype: optionalText,
  uuid: z.string(),
  parentUuid: optionalText,
  logicalParentUuid: optionalText,
  isSidechain: z.boolean().nullish(),
  isCompactSummary: z.boolean().nullish(),
  isApiErrorMessage: z.boolean().nullish(),
  cwd: optionalText,
  attachment: z.looseObject({}).nullish(),
  compactMetadata: z
    .object({ preservedSegment: z.object({ headUuid: z.string(), tailUuid: z.string() }).nullish() })
    .nullish(),
});
const spokenLineSchema = lineSchema.extend({
  message: z.object({ id: optionalText, model: optionalText, content: contentSchema }),
});

export type Line = z.infer<typeof lineSchema> &
  Partial<Pick<z.infer<typeof spokenLineSchema>, "message">> & { place: string; at: number | undefined };

export const isBoundary = ({ subtype }: Line): boolean => subtype === "compact_boundary";

export function blocksIn({ message }: Line): Block[] {
  const content = message?.content ?? [];
  return typeof content === "string" ? [{ type: "text", text: content }] : content;
}

export const callIdsIn = (line: Line): unknown[] =>
  blocksIn(line).flatMap(({ type, id }) => (type === "tool_use" ? [id] : []));

export const resultIdsIn = (line: Line): unknown[] =>
  blocksIn(line).flatMap(({ type, tool_use_id: id }) => (type === "tool_result" ? [id] : []));

/** The lines that lead to a transcript's last message, through its compactions, in the file's order. */
export function lastBranch(records: readonly PlacedRecord[]): Line[] {
  const all = linesOf(records);
  // A sub-agent's own file is a sidechain from start to end.
  const main = all.filter(({ isSidechain }) => !isSidechain);
  const lines = main.some(({ message }) => message) ? main : all;
  const branch = ancestorsOfLast(lines);

  // Each block of a reply is a line, and each result hangs from its own call, so parallel calls look like forks.
  const replyIds = new Set(branch.values().flatMap(({ message }) => (message?.id ? [message.id] : [])));
  const answered = new Set(branch.values().flatMap(resultIdsIn));
  const open = new Set<unknown>();
  return lines.filter((line) => {
    const belongs =
      branch.has(line) ||
      replyIds.has(line.message?.id ?? "") ||
      resultIdsIn(line).some((id) => !answered.has(id) && open.delete(id));
    if (belongs) callIdsIn(line).forEach((id) => open.add(id));
    return belongs;
  });
}

/** Lines with no `uuid` are bookkeeping. A resumed session may write a line again. */
function linesOf(records: readonly PlacedRecord[]): Line[] {
  const lines = new Map<string, Line>();
  for (const { record, place } of records) {
    const isSpoken = record.type === "user" || record.type === "assistant";
    if (!isSpoken && record.uuid === undefined) continue;
    const line = parseOrRefuse(isSpoken ? spokenLineSchema : lineSchema, record, `${place}: record`);
    if (!lines.has(line.uuid)) lines.set(line.uuid, { ...line, place, at: timeOf(record.timestamp) });
  }
  return [...lines.values()];
}

function ancestorsOfLast(lines: readonly Line[]): Set<Line> {
  const indexes = new Map(lines.map(({ uuid }, index) => [uuid, index]));
  const ancestors = new Set<Line>();
  let index = lines.findLastIndex((line) => line.message ?? line.attachment?.type === "queued_command");
  for (let line = lines[index]; line; line = lines[index]) {
    ancestors.add(line);
    const parentUuid = line.parentUuid ?? line.logicalParentUuid;
    if (!parentUuid && !isBoundary(line)) break;
    // A parent may never have been written. Going on from the line before keeps the history whole.
    index = Math.min(indexes.get(parentUuid ?? "") ?? Infinity, index - 1);
  }
  return ancestors;
}
