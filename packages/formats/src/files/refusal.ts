import { TurnfoldError } from "@turnfold/protocol";

export const ACCEPTED =
  "Turnfold reads Pi sessions, Claude Code transcripts, Codex rollouts, AI SDK UIMessage arrays, LangChain dumps, and lists of OpenAI, Anthropic or generic messages";

export function refusal(place: string, problem: string): TurnfoldError {
  return new TurnfoldError("invalid_request", `${place}: ${problem}`);
}

/** For a file of a kind that is not read. `what` follows "The file". */
export function unreadKind(what: string, wayOn = "Convert it to one of those"): TurnfoldError {
  return new TurnfoldError("invalid_request", `The file ${what}. ${ACCEPTED}. ${wayOn}`);
}
