// Claude signs its thinking, and newer models refuse it once anything before it has changed. These rules are here
// because a client needs them too, while Turnfold is away.
import type { FormatName, Message } from "./entries.ts";

type Fields = Record<string, unknown>;

const CLAUDE_VERSION = /claude-(?:[a-z]{1,10}-)?(\d{1,2})(?:[.-](\d{1,2}))?(?!\d)/;
const OTHER_FAMILIES = /gpt-|gemini|gemma|grok|deepseek|kimi|glm|minimax|qwen|llama|[a-z]{2}stral/;
const REFUSAL = /bound to a different conversation|invalid .{0,3}signature.{0,3} in .{0,3}thinking/i;
/** Where LiteLLM, the Agents SDK and LangChain keep a provider's own fields. */
const METADATA_FIELDS = new Set(["provider_specific_fields", "providerData", "additional_kwargs"]);

/** The version in a Claude model's name, such as 4.5. */
export function claudeVersion(model: string): number | undefined {
  const [, major, minor = 0] = CLAUDE_VERSION.exec(model.toLowerCase()) ?? [];
  return major === undefined ? undefined : Number(`${major}.${minor}`);
}

/** Whether the model refuses thinking that was signed in another context. A name that says nothing may be an alias. */
export function checksPrefix(model = ""): boolean {
  const version = claudeVersion(model);
  return version === undefined ? !OTHER_FAMILIES.test(model.toLowerCase()) : version > 5;
}

export const refusesSignedReasoning = (errorMessage: string): boolean => REFUSAL.test(errorMessage);

/** The same object if the message has no signed reasoning, and `null` if it has nothing else. */
export function withoutSignedReasoning(format: FormatName, message: Message): Message | null {
  if (message.role !== "assistant") return message;
  switch (format) {
    case "anthropic":
      return withoutBlocks(message, "content", isThinking);
    case "openai-chat":
      return unsignedChatReply(message);
    case "generic": {
      const { signed, ...unsigned } = message;
      return withoutBlocks(signed ? unsigned : message, "parts", isSignedPart);
    }
    default:
      return message;
  }
}

/** Takes out the fields in which gateways carry Claude's thinking. The same object if there are none. */
export function withoutGatewayThinking<Value>(value: Value): Value {
  if (!isFields(value)) return value;
  let result: Fields = value;
  for (const [name, field] of Object.entries(value)) {
    const kept = gatewayField(name, field);
    if (kept === field) continue;
    const { [name]: _signed, ...rest } = result;
    result = kept === undefined ? rest : { ...result, [name]: kept };
  }
  return result as Value;
}

function gatewayField(name: string, field: unknown): unknown {
  if (METADATA_FIELDS.has(name)) return withoutGatewayThinking(field);
  if (name === "providerOptions" && isFields(field)) {
    const byProvider = Object.entries(field).map(([key, own]) => [key, withoutGatewayThinking(own)] as const);
    return byProvider.every(([key, own]) => own === field[key]) ? field : Object.fromEntries(byProvider);
  }
  if (!Array.isArray(field) || field.length === 0) return field;
  const isSigned = name === "thinking_blocks" || (name === "reasoning_details" && field.some(isClaudeDetail));
  return isSigned ? undefined : field;
}

/** Gemini's signatures come in the same list, and it refuses a call without them. */
function isClaudeDetail(detail: unknown): boolean {
  if (!isFields(detail)) return false;
  const { format, signature } = detail;
  return typeof format === "string" && format !== "unknown"
    ? format.startsWith("anthropic")
    : Boolean(signature);
}

function unsignedChatReply(message: Message): Message | null {
  const unsigned = withoutGatewayThinking(message);
  // Mistral has `thinking` blocks too, with no signature.
  const isSigned = (block: Fields): boolean => isThinking(block) && Boolean(block.signature ?? block.data);
  const reply = withoutBlocks(unsigned, "content", isSigned) ?? { ...unsigned, content: null };
  if (reply === message) return message;
  // These repeat the thinking as plain text, from which a gateway may build a block with no signature.
  const { reasoning: _text, reasoning_content: _sameText, ...rest } = reply;
  return rest.content || rest.tool_calls || rest.function_call || rest.refusal ? rest : null;
}

function withoutBlocks(
  message: Message,
  field: string,
  isUnwanted: (block: Fields) => boolean,
): Message | null {
  const blocks = message[field];
  if (!Array.isArray(blocks) || !blocks.some(isUnwanted)) return message;
  const kept = blocks.filter((block: Fields) => !isUnwanted(block));
  return kept.length > 0 ? { ...message, [field]: kept } : null;
}

const isThinking = ({ type }: Fields): boolean => type === "thinking" || type === "redacted_thinking";
const isSignedPart = ({ type, signed }: Fields): boolean => type === "reasoning" && signed === true;
const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);
