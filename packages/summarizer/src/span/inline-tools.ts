import type { Part } from "@turnfold/protocol";

// Some agents, such as Cline, write calls into the model's text and send results in the user's role.

const CALL_ID = "inline";
const CALL_OPENING = /^<([a-z]+(?:_[a-z]+)+)>\s*(?=<\w+>)/m;
const RESULT_OPENING =
  /^\s*(?:\[(\w+)(?: [^\n]{0,500}?)?\] Result:|<(?:tool_result|tool_response|function_results)\b[^>\n]{0,200}>|(?:Observation|OBSERVATION|Tool (?:result|output)):)\s*/;
/** Only at the start of a result, so that a file which holds these tags cannot speak for the user. */
const FEEDBACK = /^\s*(?:The user [^<]{0,300})?<(feedback|answer|user_message)>([^]*?)<\/\1>/;
const PRINTS_FILES = /^(?:read|search|list)_/;
const HARNESS_OPENING =
  /^[ \t]*<(environment_context|environment_details|turn_aborted|system-reminder|local-command-stdout|task-notification)>/gm;

/** An assistant's parts, with a call that ends a text taken out of it. */
export function withInlineCalls(parts: readonly Part[]): Part[] {
  return parts.flatMap((part): Part[] => {
    if (part.type !== "text") return [part];
    const { 1: name, index = 0 } = CALL_OPENING.exec(part.text) ?? ({} as Partial<RegExpExecArray>);
    if (!name || !part.text.trimEnd().endsWith(`</${name}>`)) return [part];
    const input = fieldsIn(part.text.slice(index + name.length + 2));
    return [
      { type: "text", text: part.text.slice(0, index) },
      { type: "toolCall", id: CALL_ID, name, input },
    ];
  });
}

function fieldsIn(text: string): Record<string, string> {
  const field = /\s*<(\w+)>([^]*?)<\/\1>/gy;
  return Object.fromEntries(Array.from(text.matchAll(field), ([, name, value = ""]) => [name, value.trim()]));
}

/** A user's parts, in which `text` is only what the user wrote. */
export function withInlineResults(parts: readonly Part[]): Part[] {
  const read: Part[] = [];
  let header = "";
  for (const part of parts) {
    if (part.type !== "text") {
      read.push(part);
      continue;
    }
    const text = header + withoutHarnessText(part.text);
    const [opening = "", name] = RESULT_OPENING.exec(text) ?? [];
    const body = text.slice(opening.length);
    // A result's body may come in the part after its header.
    header = opening && !body ? text : "";
    if (header) continue;
    const feedback = FEEDBACK.exec(body);
    const isFile = PRINTS_FILES.test(name ?? "") && !body.startsWith("The user ");
    const [quoted = "", , words = ""] = (!isFile && feedback) || [];
    const rest = body.slice(quoted.length);
    if (words) read.push({ type: "text", text: words.trim() });
    if (opening)
      read.push({ type: "toolResult", callId: CALL_ID, name, content: [{ type: "text", text: rest }] });
    else read.push({ type: "text", text: rest });
  }
  return read;
}

/** Agents add these elements to the user's messages, but the user did not write them. */
function withoutHarnessText(text: string): string {
  let words = "";
  let done = 0;
  for (const { 1: tag, index } of text.matchAll(HARNESS_OPENING)) {
    if (index < done) continue;
    const end = text.indexOf(`</${tag}>`, index);
    if (end < 0) break;
    words += text.slice(done, index);
    done = end + `</${tag}>`.length;
  }
  return words + text.slice(done);
}
