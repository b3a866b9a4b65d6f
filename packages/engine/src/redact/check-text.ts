import { TurnfoldError } from "@turnfold/protocol";
import { partOfStructure } from "./erase-message.ts";
import { holdsMark, MARKS } from "./eraser.ts";

/** Words that requests are built of. A session may have none of them yet, and later messages would be refused. */
const FORMAT_WORDS =
  `additionalProperties arguments assistant cache_control content custom_tool_call_output description
developer document encrypted_content ephemeral function_call_output image_url input_file input_image input_schema input_text
is_error isError media_type mediaType message output_text parameters properties reasoning redacted_thinking required
signature source status string object summary system thinkingSignature timestamp tool_call_id tool_calls tool_result
tool_use_id toolCallId toolName toolResult callId`.split(/\s/);

/** Refuses a text that no rewrite of this session could erase. No error quotes it. */
export function assertErasable(text: string, sessionId: string): void {
  if (holdsMark(text) || MARKS.some((mark) => mark.includes(text)))
    throw new TurnfoldError("invalid_request", "text: overlaps the mark that takes a redacted text's place");
  if (sessionId.includes(text))
    throw new TurnfoldError(
      "invalid_request",
      "text: is part of the session's id. Delete the session instead",
    );
  // Between quotes, a word would match in every call's arguments.
  const word = text.replace(/^[\s"':,{}[\]]+/, "").match(/^(\w*)[\s"':,{}[\]]*$/)?.[1];
  if (word !== undefined && ["type", "role", "name", ...FORMAT_WORDS].some((known) => known.includes(word)))
    throw partOfStructure();
}
