import { imageSize } from "image-size";

export type Json = Record<string, unknown>;
export type ApiName = "openai-chat" | "openai-responses" | "anthropic";

export interface Call {
  id: string;
  name: string;
  /** JSON text. */
  arguments: string;
}

/** What only Responses can say of a call. */
export interface CallForm {
  /** A custom tool takes plain text. A search asks the client for tools that it has not listed. */
  type?: "custom_tool_call" | "tool_search_call";
  namespace?: string;
}

/** One message as the model reads it, whichever API carried it. Each tool result is a turn of its own. */
export interface Turn {
  role: "system" | "user" | "assistant" | "tool";
  text: string;
  calls?: Call[];
  callId?: string;
  reasoning?: string;
  /** Images and binary files. */
  attachments?: number;
  attachmentTokens?: number;
}

export interface Answer {
  serial: number;
  model: string;
  text: string;
  calls: Array<Call & CallForm>;
  reasoning: boolean;
  gatewayThinking?: "thinking_blocks" | "reasoning_details";
  finish: "stop" | "length" | "model_context_window_exceeded";
  contentAsList?: boolean;
  inputTokens: number;
  outputTokens: number;
}

/** The events of a stream. One that is cut off sends the `opening` only. */
export interface Frames {
  opening: string[];
  closing: string[];
}

export interface Api {
  name: ApiName;
  /** Throws a `Rejection` for whatever the provider would refuse. */
  read(body: Json): Turn[];
  outputCap(body: Json): unknown;
  overflow(inputTokens: number, outputCap: number, window: number): Rejection;
  capTooHigh(outputCap: number, limit: number, model: string): Rejection;
  errorBody(rejection: Rejection): Json;
  /** What a stream sends while it has nothing to say. By default, a comment. */
  keepAlive?: string;
  whole(answer: Answer, turns: Turn[]): Json;
  frames(answer: Answer, turns: Turn[], body: Json): Frames;
}

export class Rejection extends Error {
  readonly status: number;
  readonly code: string | null;

  constructor(message: string, code: string | null = null, status = 400) {
    super(message);
    this.code = code;
    this.status = status;
  }
}

export const isJson = (value: unknown): value is Json =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function objectsAt(value: unknown, place: string): Json[] {
  if (Array.isArray(value) && value.every(isJson)) return value;
  throw new Rejection(`Invalid type for '${place}': expected an array of objects.`, "invalid_type");
}

export function stringAt(value: unknown, place: string): string {
  if (typeof value !== "string") {
    throw new Rejection(`Invalid type for '${place}': expected a string.`, "invalid_type");
  }
  if (!value.isWellFormed()) throw new Rejection(`Invalid '${place}': no low surrogate in string.`);
  return value;
}

const ATTACHMENT_TYPES = /image|file|audio|document/;
/** What OpenAI charges for a 1024-pixel square. */
const USUAL_ATTACHMENT_TOKENS = 765;

/** An image costs a token for each patch of 32 pixels. */
function priceOf(attachment: Json): number {
  try {
    const [data = ""] = /[\w+/]{100,}/.exec(JSON.stringify(attachment)) ?? [];
    const { width, height } = imageSize(Buffer.from(data, "base64"));
    return Math.min(Math.ceil(width / 32) * Math.ceil(height / 32), 2500);
  } catch {
    return USUAL_ATTACHMENT_TOKENS;
  }
}

/** Reads a string or a list of content blocks. A block of an unknown type is read as its JSON. */
export function readContent(
  content: unknown,
  place: string,
): Required<Pick<Turn, "text" | "attachments" | "attachmentTokens">> {
  if (typeof content === "string")
    return { text: stringAt(content, place), attachments: 0, attachmentTokens: 0 };
  const texts: string[] = [];
  const prices: number[] = [];
  for (const block of objectsAt(content, place)) {
    const type = stringAt(block.type, `${place}.type`);
    if (type.endsWith("text")) texts.push(stringAt(block.text, `${place}.text`));
    else if (isJson(block.source) && block.source.type === "text") texts.push(String(block.source.data));
    else if (ATTACHMENT_TYPES.test(type)) prices.push(priceOf(block));
    else texts.push(JSON.stringify(block));
  }
  return {
    text: texts.join("\n"),
    attachments: prices.length,
    attachmentTokens: prices.reduce((sum, price) => sum + price, 0),
  };
}

/** Splits a text as a stream would deliver it. */
export const deltasOf = (text: string): string[] => text.match(/.{1,80}/gsu) ?? [];

export const namedFrame = (event: Json): string =>
  `event: ${String(event.type)}\ndata: ${JSON.stringify(event)}\n\n`;
