import { textOf } from "@turnfold/core";
import type { ToolCallPart } from "@turnfold/protocol";
import { fieldsOf, isString } from "@turnfold/protocol/json";
import { changesTodos } from "../ledger/update-todos.ts";
import { fileAccessOf, type FileTools, shellCommandOf, shortToolName } from "../span/file-tools.ts";
import { oneLine } from "../span/one-line.ts";
import type { ToolExchange } from "../span/tool-exchanges.ts";
import type { OutputKind } from "./quote-output.ts";
import { type Change, readEdit } from "./read-edit.ts";
import { compactValue, plainLines } from "./read-output.ts";

/** A call in a few words, and what there is to quote: what it wrote, and what it printed. */
export interface Description {
  action: string;
  change?: Change;
  output?: { text: string; kind: OutputKind };
}

/** A smaller change is mostly quoted whole, which shows its size. */
const MIN_COUNTED_LINES = 6;
/** How the output was gathered says nothing about what was done. */
const PLUMBING = / 2>(?:&1|\/dev\/null)| \| (?:head|tail) -(?:n )?\d+$/g;
const HERE_DOCUMENT = /<<-? ?(["']?)(\w{1,40})\1.{0,200}\n/;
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
    output: result && { text: output, kind: failed ? "failure" : kind },
  });
  if (!call) return printed(line(result?.name ?? "result", ARGUMENT_CHARACTERS), "command");

  const name = shortToolName(call);
  const access = fileAccessOf(call, fileTools);
  if (access?.paths.length) {
    const action = `${name} ${access.paths.join(" ")}`;
    if (failed || access.kind === "read") return printed(line(action, ARGUMENTS_CHARACTERS), "listing");
    const change = readEdit(call.input);
    return { action: line(`${action} ${sizeOf(change)}`, ARGUMENTS_CHARACTERS), change };
  }
  const command = shellCommandOf(call);
  if (command) {
    const { rest, change } = splitHereDocument(command);
    return {
      ...printed(line(`$ ${rest.replace(PLUMBING, "")}`, COMMAND_CHARACTERS), kindOfCommand(command)),
      change,
    };
  }
  if (!failed && changesTodos(call)) {
    // The ledger has the open items.
    const { subject, taskId, status } = fieldsOf(call.input);
    return {
      action: line([name, subject, taskId, status].filter(isString).join(" "), COMMAND_CHARACTERS),
    };
  }
  return printed(line(`${name} ${argumentsOf(call)}`, ARGUMENTS_CHARACTERS), kindOfTool(name));
}

function sizeOf({ added, removed }: Change): string {
  const count = added.filter(Boolean).length;
  if (count + removed.length < MIN_COUNTED_LINES) return "";
  return `+${count}${removed.length > 0 ? ` -${removed.length}` : ""} lines`;
}

/** Agents write files, scripts and commit messages through the shell too. */
function splitHereDocument(command: string): { rest: string; change?: Change } {
  const opening = HERE_DOCUMENT.exec(command);
  if (!opening) return { rest: command };
  const start = opening.index + opening[0].length;
  const end = command.indexOf(`\n${opening[2]}`, start);
  if (end < 0) return { rest: command };
  return {
    rest: `${command.slice(0, start)}…${command.slice(end)}`,
    change: { removed: [], added: plainLines(command.slice(start, end)) },
  };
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
