import type { ToolCallPart } from "@turnfold/protocol";
import { shorten } from "./shorten.ts";

const ARGUMENT_WEIGHT = 90;
const MAX_ARGUMENTS = 4;
/** File bodies, and settings that say nothing about what the call was for. */
const UNTELLING_ARGUMENT =
  /^(?:old|new)_?(?:str|text)|^(?:content|file_text|description|justification|workdir|cwd)$/i;
const LONG_PATH = /^\S{25,}?((?:\/[^\s/]+){3})$/;

/** A call in one line, by the arguments that tell what it acted on. */
export function describeCall({ name, input }: ToolCallPart): string {
  const entries = Object.entries(typeof input === "object" && input !== null ? input : { input });
  const shown = entries
    .filter(([key, value]) => typeof value === "string" && value && !UNTELLING_ARGUMENT.test(key))
    .slice(0, MAX_ARGUMENTS)
    .map(([, value]) => shorten(String(value).slice(0, 400).replace(LONG_PATH, "…$1"), ARGUMENT_WEIGHT));
  return `${name}(${shown.join(", ")})`;
}
