import type { Shortening } from "@turnfold/core";
import type { Part, TextPart, ToolResultPart } from "@turnfold/protocol";
import { isObject } from "@turnfold/protocol/json";
import { z } from "zod";
import { type JsonObject, stableValue } from "./json.ts";

export type Block = JsonObject & { type: string };
export type Content = string | Block[] | null | undefined;

/** One type of content block: its fields, its view, and how its text is clipped. */
export interface BlockKind<Fields = never> {
  schema: z.ZodType;
  view(block: Fields): Part[];
  /** Returns the fields to overwrite. */
  shorten?(block: Fields, how: Shortening): JsonObject;
}

export function blockKind<Shape extends z.ZodRawShape>(
  fields: Shape,
  rules: Omit<BlockKind<z.output<z.ZodObject<Shape>>>, "schema">,
): BlockKind {
  return { schema: z.object(fields), ...rules };
}

/** Empty text gives no part, since SDKs swap `null`, `""` and no block at all. */
export function textParts(text: string | null | undefined): TextPart[] {
  return text ? [{ type: "text", text }] : [];
}

export const textBlock: BlockKind = blockKind(
  { text: z.string() },
  { view: ({ text }) => textParts(text), shorten: ({ text }, how) => ({ text: how.clip(text) }) },
);

/** Chat Completions and Responses use the same refusal block. */
export const refusalBlock: BlockKind = blockKind(
  { refusal: z.string() },
  { view: ({ refusal }) => textParts(refusal) },
);

/** Reads and shortens content that is a string or a list of blocks. Unknown blocks pass as they are. */
export class ContentRules {
  readonly schema: z.ZodType<string | Block[]>;
  readonly #kinds: ReadonlyMap<string, BlockKind>;
  readonly #textType: string;
  readonly #kindOfOthers: ((block: Block) => BlockKind | undefined) | undefined;

  /**
   * `textType` is the type of the text block that stands in for an attachment. `kindOfOthers` knows blocks by
   * their fields, for a family of types that the provider keeps adding to.
   */
  constructor(
    kinds: Record<string, BlockKind>,
    textType = "text",
    kindOfOthers?: (block: Block) => BlockKind | undefined,
  ) {
    this.#kindOfOthers = kindOfOthers;
    this.#kinds = new Map(Object.entries(kinds));
    this.#textType = textType;
    this.schema = z
      .custom<string | Block[]>((content) => typeof content === "string" || Array.isArray(content), {
        error: "expected a string or a list of content blocks",
      })
      .superRefine((content, context) => {
        if (typeof content !== "string")
          content.forEach((block, index) => this.#check(block, index, context));
      });
  }

  view(content: Content): Part[] {
    if (typeof content === "string") return textParts(content);
    return content?.flatMap((block) => this.#viewBlock(block)) ?? [];
  }

  /** Views a tool result's content. Valid only if these rules know no call, result or reasoning block. */
  viewResult(content: Content): ToolResultPart["content"] {
    return this.view(content) as ToolResultPart["content"];
  }

  shorten(content: Content, how: Shortening): Content {
    if (typeof content === "string") return how.clip(content);
    return content && content.map((block) => this.#shortenBlock(block, how));
  }

  #check(block: unknown, index: number, context: z.RefinementCtx): void {
    if (!isObject(block) || typeof block.type !== "string") {
      context.addIssue({ code: "custom", path: [index], message: "expected a content block with a type" });
      return;
    }
    for (const issue of this.#kinds.get(block.type)?.schema.safeParse(block).error?.issues ?? []) {
      context.addIssue({ code: "custom", path: [index, ...issue.path], message: issue.message });
    }
  }

  #kindOf(block: Block): BlockKind | undefined {
    return this.#kinds.get(block.type) ?? this.#kindOfOthers?.(block);
  }

  #viewBlock(block: Block): Part[] {
    return this.#kindOf(block)?.view(block as never) ?? [{ type: "other", value: stableValue(block) }];
  }

  #shortenBlock(block: Block, how: Shortening): Block {
    const kind = this.#kindOf(block);
    const fields = kind?.shorten?.(block as never, how);
    if (fields && Object.keys(fields).length > 0) return { ...block, ...fields };
    const text = standInText(kind?.view(block as never)[0], how);
    return text === undefined ? block : { type: this.#textType, text };
  }
}

/** The text that replaces an attachment when it is shortened, or `undefined` if it stays as it is. */
function standInText(part: Part | undefined, how: Shortening): string | undefined {
  if (part?.type !== "image" && part?.type !== "file") return undefined;
  if (part.type === "image" || part.text === undefined) return how.attachmentNote;
  const clipped = how.clip(part.text);
  if (clipped === part.text) return undefined;
  return part.name ? `[File ${part.name}]\n${clipped}` : clipped;
}
