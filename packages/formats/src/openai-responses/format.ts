import { BRIDGE_TEXT, type Format, type Shortening } from "@turnfold/core";
import type { Message } from "@turnfold/protocol";
import type { Content } from "../content/blocks.ts";
import { shortenArguments } from "../content/call-arguments.ts";
import { messageValidator } from "../content/format-signs.ts";
import { clipStrings } from "../content/json.ts";
import { keptApart, lastingChanges } from "../content/lasting-changes.ts";
import { shortenProviderResult } from "../content/shorten-provider-result.ts";
import { plainUserMessage, wholeMessageEdits } from "../content/whole-message-edits.ts";
import { modelRules } from "../providers/model-rules.ts";
import { responsesContent } from "./content.ts";
import { holdsContent, inputField, itemKind, itemSchemaFor, outputField } from "./items.ts";
import { repairResponses } from "./repair.ts";
import { type ShellOutput, viewResponsesItem } from "./view.ts";

const BRIDGE: Message = { type: "message", role: "assistant", content: BRIDGE_TEXT };
/** Where file search, web search and the code interpreter put what they found. */
const HOSTED_RESULT_FIELDS = ["results", "outputs"];

export const openAiResponsesFormat: Format = {
  name: "openai-responses",
  validate: messageValidator("openai-responses", itemSchemaFor),
  view: viewResponsesItem,
  repair: repairResponses,
  rulesFor: modelRules("openai"),
  bridge: BRIDGE,
  holdsCompaction: ({ type }) => type === "compaction",
  carryOver,
  ...wholeMessageEdits(plainUserMessage, (item, how) => ({ ...item, ...shortenedFields(item, how) })),
};

function carryOver(items: readonly Message[]): Message[] {
  const isUpdate = ({ type }: Message): boolean => type === "configuration_update";
  const changes = items.filter((item) => item.type === "additional_tools" || isUpdate(item));
  return keptApart(
    lastingChanges(changes, ({ id: _id, ...change }) => change),
    isUpdate,
    BRIDGE,
  );
}

function shortenedFields(item: Message, how: Shortening): Message {
  const kind = itemKind(item);
  if (kind === "message") return { content: responsesContent.shorten(item.content as Content, how) };
  if (holdsContent(item)) return { output: responsesContent.shorten(item.output as Content, how) };
  if (item.type === "shell_call_output") {
    const runs = item.output as ShellOutput[];
    return {
      output: runs.map((run) => ({ ...run, stdout: how.clip(run.stdout), stderr: how.clip(run.stderr) })),
    };
  }
  if (kind === "result" || item.type === "mcp_call") {
    const field = outputField(item);
    return field && typeof item[field] === "string" ? { [field]: how.clip(item[field]) } : {};
  }
  const found = kind === "hosted" && HOSTED_RESULT_FIELDS.find((field) => Array.isArray(item[field]));
  if (found) return { [found]: shortenProviderResult(item[found], how) };
  // A program's code is never shortened, because the item's fingerprint would no longer match it.
  const field = kind === "call" && item.type !== "program" ? inputField(item) : undefined;
  if (!field) return {};
  return { [field]: (field === "arguments" ? shortenArguments : clipStrings)(item[field], how) };
}
