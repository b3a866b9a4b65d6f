import { textOf } from "@turnfold/core";
import type { ToolResultPart } from "@turnfold/protocol";

const FAILURE = /^\W{0,3}(?:error|exception|traceback|fatal|panic|错误)|\bexit(?:ed with)? code:? [1-9]/i;

/** OpenAI's formats have no error flag, so the start of the output has to tell. */
export const isFailure = (result: ToolResultPart): boolean =>
  result.isError === true || FAILURE.test(textOf(result.content).slice(0, 300));
