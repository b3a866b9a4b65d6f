import { messageOf } from "@turnfold/protocol/errors";
import { stringifyJson } from "@turnfold/protocol/json";
import {
  answerRecall,
  RECALL_DEFINITION,
  type RecallDefinition,
  type RecallInput,
} from "@turnfold/protocol/recall-tool";
import { refusalCode } from "../refusal-code.ts";
import { stateOf } from "./client-state.ts";
import { sessionIdOf, type SessionOptions } from "./keeper-types.ts";
import { isOutage } from "./outage-guard.ts";
import type { LastSync } from "./session-memory.ts";

export { RECALL_DEFINITION, type RecallInput };

export interface RecallTool extends RecallDefinition {
  /** Answers with text for the model, also when the input is wrong or Turnfold is away. */
  execute(input: RecallInput): Promise<string>;
}

export function createRecallTool(options: SessionOptions): RecallTool {
  const { client } = options;

  function recall(sessionId: string, input: RecallInput): Promise<string> {
    const branch = callersBranch(stateOf(client).memory.get(sessionId));
    return answerRecall(
      {
        search: (query) => client.recall(sessionId, { ...query, branch }),
        read: (entryId, page) => client.entryText(sessionId, entryId, { ...page, branch }),
      },
      input,
    );
  }

  return {
    ...RECALL_DEFINITION,
    async execute(input) {
      const sessionId = sessionIdOf(options);
      try {
        return await stateOf(client).guard.run({ sessionId }, (signal) =>
          Promise.race([recall(sessionId, input), rejectOnAbort(signal)]),
        );
      } catch (error) {
        // The cause of an outage names the server, which is no business of the model's.
        if (isOutage(error)) return "Recall is unavailable at the moment.";
        if (refusalCode(error)) return `Recall failed: ${messageOf(error)}`;
        throw error;
      }
    },
  };
}

/** The branch of the agent that has this tool and was answered last. Without one, the server uses the main branch. */
function callersBranch(syncs: readonly LastSync[]): string | undefined {
  const hasRecall = ({ tools }: LastSync): boolean =>
    stringifyJson(tools ?? []).includes(RECALL_DEFINITION.description);
  return (syncs.find(hasRecall) ?? syncs.find(({ tools }) => tools === undefined))?.plan.branch;
}

function rejectOnAbort(signal: AbortSignal): Promise<never> {
  return new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason as Error)));
}
