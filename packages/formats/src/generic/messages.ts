import type { Part } from "@turnfold/protocol";
import { z } from "zod";
import { blockKind, ContentRules, textBlock } from "../content/blocks.ts";
import { shortenArguments } from "../content/call-arguments.ts";
import { filePart } from "../content/file-part.ts";
import { stableValue } from "../content/json.ts";
import { shortenProviderResult } from "../content/shorten-provider-result.ts";

const optionalText = z.string().optional();
const URL_OR_FILE_ID = /^([a-z][a-z\d+.-]{0,20}:|file[-_])/i;

const resultKinds = {
  text: textBlock,
  image: blockKind(
    { source: z.string(), mediaType: optionalText },
    { view: ({ source, mediaType }) => [{ type: "image", source, ...(mediaType && { mediaType }) }] },
  ),
  file: blockKind(
    { name: optionalText, mediaType: optionalText, text: optionalText, source: optionalText },
    {
      view: ({ name, mediaType, text, source = "" }) => {
        if (text !== undefined)
          return [{ type: "file", ...(name && { name }), ...(mediaType && { mediaType }), text }];
        const isReference = URL_OR_FILE_ID.test(source);
        return [filePart({ name, mediaType, ...(isReference ? { reference: source } : { data: source }) })];
      },
      shorten: ({ text }, how) => (text === undefined ? {} : { text: how.clip(text) }),
    },
  ),
  other: blockKind(
    { value: z.unknown().optional(), callId: optionalText, partOf: optionalText },
    {
      view: ({ value, callId, partOf }) => [
        { type: "other", value: stableValue(value), ...(callId && { callId }), ...(partOf && { partOf }) },
      ],
      shorten: ({ value, partOf }, how) => (partOf ? { value: shortenProviderResult(value, how) } : {}),
    },
  ),
};

const resultContent = new ContentRules(resultKinds);
const listOf = (rules: ContentRules): typeof rules.schema =>
  rules.schema.refine(Array.isArray, "expected a list of parts");

export const genericParts = new ContentRules({
  ...resultKinds,
  reasoning: blockKind(
    { text: z.string(), encrypted: optionalText },
    { view: ({ text, encrypted }) => [{ type: "reasoning", text, ...(encrypted && { encrypted }) }] },
  ),
  toolCall: blockKind(
    { id: z.string(), name: z.string(), input: z.unknown().optional(), partOf: optionalText },
    {
      view: ({ id, name, input, partOf }) => [
        { type: "toolCall", id, name, input: input ?? {}, ...(partOf && { partOf }) },
      ],
      shorten: ({ input }, how) => ({ input: shortenArguments(input, how) }),
    },
  ),
  toolResult: blockKind(
    {
      callId: z.string(),
      name: optionalText,
      content: listOf(resultContent),
      isError: z.boolean().optional(),
    },
    {
      view: ({ callId, name, content, isError }): Part[] => [
        {
          type: "toolResult",
          callId,
          ...(name && { name }),
          content: resultContent.viewResult(content),
          ...(isError && { isError }),
        },
      ],
      shorten: ({ content }, how) => ({ content: resultContent.shorten(content, how) }),
    },
  ),
});

export const genericMessageSchema = z.object({
  role: z.enum(["system", "user", "assistant", "tool", "shell", "note"]),
  parts: listOf(genericParts),
  fragment: z.boolean().optional(),
  unsent: z.boolean().optional(),
});
