import type { Message, Part } from "@turnfold/protocol";
import { type Shortening, textOf } from "@turnfold/core";
import { z } from "zod";
import { type Block, blockKind, ContentRules, textBlock, textParts } from "../content/blocks.ts";
import { filePart } from "../content/file-part.ts";
import { clipStrings, stableValue } from "../content/json.ts";
import { callerOf, serverToolKind } from "./server-tools.ts";

const optionalText = z.string().nullish();

const sourceSchema = z.object({
  type: z.string(),
  media_type: optionalText,
  data: optionalText,
  url: optionalText,
  file_id: optionalText,
});

const imageBlock = blockKind(
  { source: sourceSchema },
  {
    view: ({ source }) => [
      {
        type: "image",
        source: source.data ?? source.url ?? source.file_id ?? "",
        ...(source.media_type && { mediaType: source.media_type }),
      },
    ],
  },
);

const documentContent = new ContentRules({ text: textBlock, image: imageBlock });

const documentBlock = blockKind(
  {
    source: sourceSchema.extend({ content: documentContent.schema.nullish() }),
    title: optionalText,
    context: optionalText,
  },
  {
    view: ({ source, title, context }): Part[] => {
      const file = { type: "file", ...(title && { name: title }) } as const;
      if (source.type === "text")
        return [{ ...file, mediaType: "text/plain", text: source.data ?? "" }, ...textParts(context)];
      if (source.type === "content") {
        const parts = documentContent.view(source.content);
        return [
          { ...file, text: textOf(parts) },
          ...parts.filter(({ type }) => type === "image"),
          ...textParts(context),
        ];
      }
      const { media_type: mediaType, data, url, file_id: fileId } = source;
      return [filePart({ name: title, mediaType, data, reference: url ?? fileId }), ...textParts(context)];
    },
    shorten: ({ source }, how) => {
      if (source.type === "text") return { source: { ...source, data: how.clip(source.data ?? "") } };
      return source.content
        ? { source: { ...source, content: documentContent.shorten(source.content, how) } }
        : {};
    },
  },
);

const resultKinds = {
  text: textBlock,
  image: imageBlock,
  document: documentBlock,
  search_result: blockKind(
    { source: z.string(), title: z.string(), content: documentContent.schema },
    {
      view: ({ source, title, content }) => [
        ...textParts(`${title} (${source})`),
        ...documentContent.view(content),
      ],
      shorten: ({ content }, how) => ({ content: documentContent.shorten(content, how) }),
    },
  ),
};

const resultContent = new ContentRules(resultKinds);

export const anthropicContent = new ContentRules(
  {
    ...resultKinds,
    thinking: blockKind(
      { thinking: z.string(), signature: optionalText },
      {
        // When the thinking text is omitted, the signature holds the reasoning, so the signature is counted.
        view: ({ thinking, signature }) => [
          { type: "reasoning", text: thinking, ...(!thinking && signature && { encrypted: signature }) },
        ],
      },
    ),
    redacted_thinking: blockKind(
      { data: z.string() },
      { view: ({ data }) => [{ type: "reasoning", text: "", encrypted: data }] },
    ),
    // This block is read as a file. Treated as opaque JSON, a fetched PDF would be counted by its base64 text.
    web_fetch_tool_result: blockKind(
      { tool_use_id: optionalText, content: z.looseObject({ content: documentBlock.schema.optional() }) },
      {
        view: ({ tool_use_id: partOf, content: { content: document, ...fetched } }) => [
          { type: "other", value: stableValue(fetched), ...(partOf && { partOf }) },
          ...(document ? documentBlock.view(document as never) : []),
        ],
        shorten: ({ content }, how) =>
          content.content
            ? { content: { ...content, content: shortenFetched(content.content as Block, how) } }
            : {},
      },
    ),
    tool_use: blockKind(
      { id: z.string(), name: z.string(), input: z.unknown().optional() },
      {
        view(block) {
          const { id, name, input } = block;
          const partOf = callerOf(block);
          return [{ type: "toolCall", id, name, input: input ?? {}, ...(partOf && { partOf }) }];
        },
        shorten: ({ input }, how) => ({ input: clipStrings(input, how) }),
      },
    ),
    tool_result: blockKind(
      {
        tool_use_id: z.string(),
        content: resultContent.schema.nullish(),
        is_error: z.boolean().nullish(),
        status: optionalText,
      },
      {
        view: ({ tool_use_id: callId, content, is_error: isError, status }) => [
          {
            type: "toolResult",
            callId,
            content: resultContent.viewResult(content),
            ...((isError || status === "failed") && { isError: true }),
          },
        ],
        shorten: ({ content }, how) => (content ? { content: resultContent.shorten(content, how) } : {}),
      },
    ),
  },
  "text",
  serverToolKind,
);

/** A fetched page must stay a document, also when only a note is left of it. */
function shortenFetched(document: Block, how: Shortening): Block {
  const [shortened] = resultContent.shorten([document], how) as [Block];
  if (shortened.type === "document") return shortened;
  return { ...document, source: { type: "text", media_type: "text/plain", data: shortened.text } };
}

const ROLE_OF_BLOCK = new Map([
  ["tool_use", "assistant"],
  ["tool_result", "user"],
]);

export const anthropicMessageSchema = z
  .object({ role: z.enum(["user", "assistant", "system"]), content: anthropicContent.schema.optional() })
  .superRefine(({ role, content }, context) => {
    // A system message may only set options.
    if (content === undefined && role !== "system")
      context.addIssue({
        code: "custom",
        path: ["content"],
        message: "expected a string or a list of content blocks",
      });
    for (const [index, block] of blocksOf(content).entries()) {
      const expected = ROLE_OF_BLOCK.get(block?.type) ?? role;
      const message = `${block?.type} belongs in a message of role ${expected}`;
      if (expected !== role) context.addIssue({ code: "custom", path: ["content", index], message });
    }
  });
export type AnthropicMessage = z.output<typeof anthropicMessageSchema>;

export function blocksOf(content: unknown): Block[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : ((content ?? []) as Block[]);
}

/** A block with no content stands for a compaction that failed, and the API ignores it. */
export function holdsCompaction({ content }: Message): boolean {
  return (
    Array.isArray(content) &&
    content.some((block: Block) => block.type === "compaction" && block.content != null)
  );
}
