import { textOf } from "@turnfold/core";
import type { ToolCallPart } from "@turnfold/protocol";
import { changesTodos } from "../ledger/update-todos.ts";
import { fieldsOf, isString } from "../span/fields.ts";
import { fileAccessOf, type FileTools, shellCommandOf, shortToolName } from "../span/file-tools.ts";
import { oneLine } from "../span/one-line.ts";
import type { ToolExchange } from "../span/tool-exchanges.ts";
import { describeEdit } from "./describe-edit.ts";
import type { OutputKind } from "./quote-output.ts";
import { compactValue } from "./read-output.ts";

/** A call in a few words, and what there is to quote: a change that it made, or its output. */
export type Description = { action: string } & ({ change: string } | { output: string; kind: OutputKind });

const COMMAND_CHARACTERS = 160;
const ARGUMENT_CHARACTERS = 200;
const ARGUMENTS_CHARACTERS = 320;
const SETTING = /^(?:timeout\w*|yield_time_ms|max_output_tokens|activeForm|justification|workdir|cwd)$/;
const LISTS_FILES =
  /^(?:cat|nl|head|tail|sed -n|ls|tree|find|grep|rg|git (?:diff|show)|go doc)\b(?![^]{0,200}<<)/;
const SEARCH_TOOL = /^(?:grep|glob|ls|find|search_files|list_files|list_dir|recall|ToolSearch)$/i;
const POLLING_TOOL = /^(?:write_stdin|BashOutput|process)$/;
const DELEGATING_TOOL = /^(?:agent|task|subagent|delegate\w*|wait_agent)$/i;

export function describeExchange(
  { call, result, failed }: ToolExchange,
  shortenPaths: (text: string) => string,
  fileTools: FileTools | undefined,
): Description {
  const output = textOf(result?.content ?? []);
  const ending = failed ? " FAILED" : result ? "" : " (no result)";
  const line = (text: string, maxCharacters: number): string =>
    oneLine(shortenPaths(text), maxCharacters) + ending;
  const printed = (action: string, kind: OutputKind): Description => ({
    action,
    output,
    kind: failed ? "failure" : kind,
  });
  if (!call) return printed(line(result?.name ?? "result", ARGUMENT_CHARACTERS), "command");

  const name = shortToolName(call);
  const access = fileAccessOf(call, fileTools);
  if (access?.paths.length) {
    const action = `${name} ${access.paths.join(" ")}`;
    if (failed || access.kind === "read") return printed(line(action, ARGUMENTS_CHARACTERS), "listing");
    const { size, quote } = describeEdit(call.input);
    return { action: line(`${action} ${size}`, ARGUMENTS_CHARACTERS), change: quote };
  }
  const command = shellCommandOf(call);
  if (command) return printed(line(`$ ${command}`, COMMAND_CHARACTERS), kindOfCommand(command));
  if (!failed && changesTodos(call)) {
    // The ledger has the open items.
    const { subject, taskId, status } = fieldsOf(call.input);
    return {
      action: line([name, subject, taskId, status].filter(isString).join(" "), COMMAND_CHARACTERS),
      change: "",
    };
  }
  return printed(line(`${name} ${argumentsOf(call)}`, ARGUMENTS_CHARACTERS), kindOfTool(name));
}

const kindOfCommand = (command: string): OutputKind => (LISTS_FILES.test(command) ? "listing" : "command");

function kindOfTool(name: string): OutputKind {
  if (SEARCH_TOOL.test(name)) return "listing";
  if (POLLING_TOOL.test(name)) return "command";
  return DELEGATING_TOOL.test(name) ? "report" : "record";
}

function argumentsOf({ input }: ToolCallPart): string {
  if (isString(input)) return input;
  return Object.entries(fieldsOf(input))
    .filter(([name, value]) => !SETTING.test(name) && value !== "")
    .map(([name, value]) => `${name}=${oneLine(compactValue(value), ARGUMENT_CHARACTERS)}`)
    .join(" ");
}
