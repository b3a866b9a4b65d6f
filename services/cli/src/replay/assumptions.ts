import { formatCount } from "../format-count.ts";
import { PI_SUMMARY_TOKENS } from "./pi-policy.ts";
import { PI } from "./pi-rules.ts";
import { ASSUMED_SECONDS, type Recording } from "./recording.ts";
import { SUMMARY_SECONDS } from "./stand-in-summarizer.ts";
import type { Terms } from "./terms.ts";

export const ASSUMPTIONS: readonly string[] = [
  "The agent does just what it did in the recording, and makes no recall call. Recorded compactions, edits and usage are left out. Tokens are counted with OpenAI's tokenizer for every model.",
  "The bill is the agent's input, plus the summarizer's input and output at the agent's prices. The messages that a context shares with the start of the previous one are cache reads while the cache lives. The rest are cache writes.",
  "No compaction sends the whole history, even past the window.",
  `Pi compacts ${formatCount(PI.reserveTokens)} tokens below the window, keeps ${formatCount(PI.keepRecentTokens)}, and shows its summarizer ${formatCount(PI.resultCharacters)} characters of each result. A summary has ${formatCount(PI_SUMMARY_TOKENS.history)} tokens, ${PI_SUMMARY_TOKENS.splitTurn} more for a split turn, and its list of files.`,
  `Turnfold is the real engine, for an agent with the recall tool and no hooks. A summary takes ${SUMMARY_SECONDS} s and has the length that Turnfold asks for: with room, 1,500 tokens and notes of about 4% of its span. Under both policies, all requests for one summary count as one summarizer call.`,
  "Out of view counts the replies whose tool arguments hold a path or identifier that is in the earlier history and nowhere in the context sent. No model writes the summaries here, so they name nothing, and real ones would lower both counts.",
];

/** What had to be assumed about one file. */
export function assumptionsFor(recording: Recording, terms: Terms): string[] {
  const { hasTimes, model, system, calls } = recording;
  const hasPrompt = system !== undefined || calls[0]?.input[0]?.view.role === "system";
  const unpriced = model ? `The prices of ${model} are not known` : "The file names no model";
  return [
    terms.modelIsAssumed && `${unpriced}, so ${terms.model} is assumed. --model names another.`,
    !hasTimes &&
      `The file has no times, so a user's message is taken to come after ${ASSUMED_SECONDS.user} s, and any other after ${ASSUMED_SECONDS.other} s.`,
    !hasPrompt &&
      "The file has no system prompt. A real one adds to every context, and lowers the share saved.",
  ].filter((assumption) => assumption !== false);
}
