import { measurePrompt } from "./measure-messages.ts";
import type { Policy, PolicySetup } from "./policy.ts";
import type { RecordedMessage } from "./recording.ts";

export function noCompaction({ recording, measure }: PolicySetup): Policy {
  const history = [measurePrompt(recording)];
  const add = (messages: readonly RecordedMessage[]): void =>
    messages.forEach(({ message }) => history.push(measure(message)));
  return {
    contextFor({ input }) {
      add(input);
      return [...history];
    },
    addReply: ({ reply }) => add(reply),
    counts: () => ({ compactions: 0, folds: 0, waits: 0 }),
  };
}
