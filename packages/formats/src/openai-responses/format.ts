import type { Format, Shortening } from "@turnfold/core";
import type { Message } from "@turnfold/protocol";
import type { Content } from "../content/blocks.ts";
import { shortenArguments } from "../content/call-arguments.ts";
import { messageValidator } from "../content/format-signs.ts";
import { clipStrings } from "../content/json.ts";
import { plainUserMessage, wholeMessageEdits } from "../content/whole-message-edits.ts";
import { responsesContent } from "./content.ts";
import { holdsContent, inputField, itemKind, itemSchemaFor, outputField } from "./items.ts";
import { repairResponses } from "./repair.ts";
import { type ShellOutput, viewResponsesItem } from "./view.ts";

export const openAiResponsesFormat: Format = {
  name: "openai-responses",
  validate: messageValidator("openai-responses", itemSchemaFor),
  view: viewResponsesItem,
  repair: repairResponses,
  ...wholeMessageEdits(plainUserMessage, (item, how) => ({ ...item, ...shortenedFields(item, how) })),
};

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
  // A program's code is never shortened, because the item's fingerprint would no longer match it.
  const field = kind === "call" && item.type !== "program" ? inputField(item) : undefined;
  if (!field) return {};
  return { [field]: (field === "arguments" ? shortenArguments : clipStrings)(item[field], how) };
}
