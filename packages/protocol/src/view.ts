export interface TextPart {
  type: "text";
  text: string;
}

/** `source` tells one image from another: its URL, file id or encoded bytes. */
export interface ImagePart {
  type: "image";
  source: string;
  mediaType?: string;
}

/** `text` is the content of a text file. Other files have `source`, as images do. */
export interface FilePart {
  type: "file";
  name?: string;
  mediaType?: string;
  text?: string;
  source?: string;
}

/** `encrypted` is reasoning that only the provider can read. It still takes room in the window. */
export interface ReasoningPart {
  type: "reasoning";
  text: string;
  encrypted?: string;
}

/** `input` is the parsed arguments, or the raw string where they are not JSON. */
export interface ToolCallPart {
  type: "toolCall";
  id: string;
  name: string;
  input: unknown;
  /** The id of the program's call that made this one. */
  partOf?: string;
}

export interface ToolResultPart {
  type: "toolResult";
  callId: string;
  name?: string;
  content: Array<TextPart | ImagePart | FilePart | OtherPart>;
  isError?: boolean;
}

/** A block that no rule looks into, such as a call that the provider ran itself. */
export interface OtherPart {
  type: "other";
  value: unknown;
  /** Set on a call that the provider runs. */
  callId?: string;
  /** Set on such a call's result: the call's id. No cut parts the two. */
  partOf?: string;
}

export type Part =
  | TextPart
  | ImagePart
  | FilePart
  | ReasoningPart
  | ToolCallPart
  | ToolResultPart
  | OtherPart;

/**
 * `tool` holds results alone. `shell` is a command that the user ran, with its output. `note` is text that
 * the application put in: a custom message or a summary.
 */
export type Role = "system" | "user" | "assistant" | "tool" | "shell" | "note";

/** The neutral view of a message, on which all rules work. It is also the `generic` format. */
export type MessageView = {
  role: Role;
  parts: Part[];
  /** Its author, where the model is told one. */
  name?: string;
  /** One piece of a model's reply, which may not be parted from an assistant message right before it. */
  fragment?: boolean;
  /** Stored and returned, but the agent does not send it to the model. */
  unsent?: boolean;
};

/** A message of the `generic` format: a view, and what only the adapter can know about the message. */
export type GenericMessage = MessageView & {
  /** Its metadata holds signed reasoning. A context that must go without that has the message without this field. */
  signed?: boolean;
  /** It holds the provider's own compaction. */
  compaction?: boolean;
  /** It changes the tools or options from here on. The value is what the adapter needs to build it again. */
  setting?: unknown;
  /** The provider refuses two such settings in a row. */
  standsAlone?: boolean;
};
