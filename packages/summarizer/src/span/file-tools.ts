import type { ToolCallPart } from "@turnfold/protocol";
import { fieldsOf, isString, itemsOf } from "@turnfold/protocol/json";

/** Tool names that are added to the defaults, and win over them. */
export interface FileTools {
  read?: readonly string[] | undefined;
  modify?: readonly string[] | undefined;
}

export interface FileAccess {
  kind: "read" | "modify";
  paths: string[];
}

/** `read_file`, `readFile` and `ReadFile` are one name. */
export const plainName = (name: string): string => name.toLowerCase().replaceAll(/[_-]/g, "");
const toolSet = (names: string): Set<string> => new Set(names.split(/\s+/).map(plainName));

const READERS = toolSet(`read read_file read_files read_text_file read_media_file read_multiple_files
  read_many_files notebook_read view view_file view_image open_file get_file_contents fs_read`);
const MODIFIERS = toolSet(`write edit multi_edit notebook_edit write_file edit_file create_file delete_file
  move_file append_file replace write_to_file replace_in_file apply_diff insert_content search_replace
  search_and_replace str_replace replace_string_in_file insert_edit_into_file create_or_update_file fs_write`);
/** One tool for both, told apart by its `command` argument. */
const EDITORS = toolSet("str_replace_editor str_replace_based_edit_tool text_editor file_editor");
const PATCHERS = toolSet("apply_patch apply_patch_call patch");
const SHELLS = toolSet(
  "bash shell local_shell shell_command exec exec_command execute_command execute_bash run_shell_command run_terminal_cmd",
);

const PATH_FIELDS = toolSet(`path paths file files file_path file_paths file_name absolute_path relative_path
  target_file notebook_path`);
const PATCHED_FILE = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$/gm;
/** MCP clients put the server's name before the tool's. */
const SERVER_PREFIX = /^.*(?:__|---|[./:])/s;

export const shortToolName = (call: ToolCallPart): string => call.name.replace(SERVER_PREFIX, "");

/** The command line, if the call runs one. */
export function shellCommandOf(call: ToolCallPart): string | undefined {
  if (!SHELLS.has(plainName(shortToolName(call)))) return undefined;
  const { command, cmd } = fieldsOf(call.input);
  const words = [command ?? cmd ?? call.input].flat().filter(isString);
  return words
    .join(" ")
    .replace(/^\S*sh -l?c /, "")
    .replace(/^cd \S+ && /, "");
}

/** The files that a call reads or changes, if its tool is known to do either. */
export function fileAccessOf(call: ToolCallPart, extra: FileTools = {}): FileAccess | undefined {
  const shortName = shortToolName(call);
  const tool = plainName(shortName);
  const isListed = (names: readonly string[] = []): boolean =>
    names.includes(call.name) || names.includes(shortName);
  const access = (kind: FileAccess["kind"]): FileAccess => ({ kind, paths: namedPaths(call.input, tool) });

  if (isListed(extra.modify)) return access("modify");
  if (isListed(extra.read) || READERS.has(tool)) return access("read");
  if (MODIFIERS.has(tool)) return access("modify");
  if (EDITORS.has(tool)) return access(fieldsOf(call.input).command === "view" ? "read" : "modify");
  if (!PATCHERS.has(tool) && !shellCommandOf(call)?.startsWith("apply_patch")) return undefined;

  const texts = [call.input, ...Object.values(fieldsOf(call.input)).flat()].filter(isString);
  const patched = texts.flatMap((text) => Array.from(text.matchAll(PATCHED_FILE), (match) => match[1] ?? ""));
  const operation = fieldsOf(call.input).operation ?? call.input;
  return { kind: "modify", paths: patched.length > 0 ? patched : namedPaths(operation, tool) };
}

function namedPaths(input: unknown, tool: string): string[] {
  const fields = fieldsOf(input);
  if (tool === "movefile") return [fields.source, fields.destination].filter(isString);
  return Object.entries(fields)
    .filter(([field]) => PATH_FIELDS.has(plainName(field)))
    .flatMap(([, value]) => [value, ...itemsOf(value).map((item) => fieldsOf(item).path ?? item)])
    .filter(isString);
}
