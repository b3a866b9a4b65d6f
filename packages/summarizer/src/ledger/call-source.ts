import { textOf } from "@turnfold/core";
import type { ToolCallPart, ToolResultPart } from "@turnfold/protocol";
import { fieldsOf } from "../summary/fields.ts";
import { fileAccessOf, shellCommandOf, shortToolName } from "../summary/file-tools.ts";
import { oneLine } from "./one-line.ts";

/** What a call was about: a file, a command line, or a request to any other tool. */
export interface CallSource {
  kind: "file" | "command" | "request";
  label: string;
}

const MAX_PATH_CHARACTERS = 200;
const MAX_LABEL_CHARACTERS = 60;
const MAX_ARGUMENT_CHARACTERS = 40;
const POLLS_A_COMMAND = /^(?:write_stdin|BashOutput)$/;
/** The timings and chunk ids that Codex puts before what a command printed. */
const RUN_REPORT =
  /^(?:Command: [^]{0,2000}?\n)?(?:(?:Chunk ID:|Wall time:|Exit code:|Process exited|Original token count:|Total output lines:) .*\n){2,6}Output:\n/;
const PRINTS_ONE_FILE =
  /^(?:cat|nl -ba|head|tail|sed -n \S+)(?: -n? ?\d+)? ([\w@~./-]+)(?: \| (?:sed|head|tail) [^|&;]+)?$/;

export function callSource(call: ToolCallPart | undefined): CallSource {
  if (!call) return { kind: "request", label: "tool result" };
  const command = shellCommandOf(call);
  const [path = PRINTS_ONE_FILE.exec(command ?? "")?.[1]] = fileAccessOf(call)?.paths ?? [];
  if (path?.trim()) return fileSource(path);
  if (command) return { kind: "command", label: `$ ${oneLine(command, MAX_LABEL_CHARACTERS)}` };
  if (POLLS_A_COMMAND.test(call.name)) return { kind: "command", label: call.name };
  const shortArguments = Object.values(fieldsOf(call.input)).filter(
    (value) =>
      typeof value === "number" || (typeof value === "string" && value.length <= MAX_ARGUMENT_CHARACTERS),
  );
  const listed = oneLine(shortArguments.slice(0, 3).join(", "), 2 * MAX_ARGUMENT_CHARACTERS);
  return { kind: "request", label: `${oneLine(shortToolName(call), MAX_LABEL_CHARACTERS)}(${listed})` };
}

export function fileSource(path: string): CallSource {
  return { kind: "file", label: oneLine(path, MAX_PATH_CHARACTERS) };
}

export function resultText(result: ToolResultPart): string {
  return textOf(result.content).replace(RUN_REPORT, "");
}
