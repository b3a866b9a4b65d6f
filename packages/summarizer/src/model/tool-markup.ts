/** How models write a call when the server does not parse it for them. */
const CALL_MARKUP = [
  /^\s*<(?:\w+:)?(?:tool_?calls?|tool_use|tool_code|function_calls?|invoke|function|use_mcp_tool)[\s>=]/im,
  /<(?:\w+:)?(?:tool_?call|tool_use|function_call)s?>\s*(?:[{[<]|\w+\s*[(<\n])|<(?:invoke name|function)=/i,
  /\[TOOL_(?:CALLS|REQUEST)\]|<\|(?:python_tag|tool_call\w*)\|?>|<｜(?:tool▁call|DSML)|\bto=functions\./,
  /^\s*```tool_(?:code|call|use)\b/m,
  /^[\s[]*\{\s*(?:"(?:type|id)":[^,]*,\s*)*"(?:name|tool|tool_name|function)":[^,]*,\s*"(?:arguments|args|parameters|input)":/m,
  /^\s*\{\s*"(?:tool_calls|function_call)":/m,
  /^Action: .*\nAction Input:/m,
  /^\[?[\w.]+\((?:\w+=|\{).*\)\]?$/s,
  // The model went on with the transcript.
  /^\[(?:assistant|user|tool|call)\b[^\]\n]*\](?!\()/i,
];
/** Some agents name the tag after the tool, with a tag for each argument: `<read_file><path>`. */
const TOOL_NAMED_TAG = /^\s*<([a-z]+(?:_[a-z]+)+)>\s*<[a-z_]+>/m;

/** Whether a text holds a tool call. Markup that it quotes in backticks does not count. */
export function hasToolMarkup(text: string, customInstructions = ""): boolean {
  // Blank lines go too, as a long run of them would make the patterns slow.
  const unquoted = text.replace(/(?<!`)`[^`\n]+`(?!`)/g, "code").replace(/\n\s+/g, "\n");
  if (CALL_MARKUP.some((markup) => markup.test(unquoted))) return true;
  const tag = TOOL_NAMED_TAG.exec(unquoted)?.[1];
  return tag !== undefined && !customInstructions.includes(tag) && !/\bxml\b/i.test(customInstructions);
}
