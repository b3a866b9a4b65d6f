import type { Message, MessageView } from "@turnfold/protocol";
import type { JsonObject } from "../content/json.ts";

/** The new id of each call and result in a message, in the order of its view. `null` removes it. */
export type LinkIds = ReadonlyArray<string | null>;

/** What differs between providers when a context is made valid. */
export interface RepairRules {
  view(message: Message): MessageView;
  /** Where the provider rejects a repeated call id: within one reply, or anywhere in the request. */
  uniqueCallIds: "reply" | "request";
  /** The agent itself puts in results for the last reply's calls before it sends a context. */
  agentAnswersLastCalls?: boolean;
  /** Returns `null` if nothing is left of the message. */
  relink(message: Message, ids: LinkIds): Message | null;
  /** The placeholder result, or `undefined` for a call whose result cannot be text. That call is removed. */
  missingResult(call: { id: string; name: string }, caller: Message): Message | undefined;
  userMessage(text: string): Message;
  /** Mends what is wrong within one message. Returns the same object if nothing is, and `null` to drop it. */
  tidy?(message: Message): Message | null;
  /** Whether the message may stand between a call and its result. */
  isAside?(message: Message, view: MessageView): boolean;
  /** The ids of the calls that, as of this message, may be answered in any later turn. */
  runningCallIds?(message: Message): string[];
  /** Whether the message may refer to calls that are not in the context, so that their results must be kept. */
  hidesCalls?(message: Message): boolean;
  /** Merges the messages that a repair produced in place of a single message. */
  join?(messages: Message[]): Message[];
}

/** `relink` for a list of blocks. `idFields` names the id's field for each type that is a call or a result. */
export function relinkBlocks<Item extends JsonObject>(
  blocks: readonly Item[],
  ids: LinkIds,
  idFields: ReadonlyMap<unknown, string>,
): Item[] {
  let position = 0;
  return blocks.flatMap((block) => {
    const field = idFields.get(block.type);
    if (!field) return [block];
    const id = ids[position++];
    return id === null ? [] : [{ ...block, [field]: id }];
  });
}
