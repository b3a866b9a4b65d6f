import type { Outline } from "./outline.ts";

/** Where a call or result is: its message, and its place among that message's calls and results. */
export interface Position {
  index: number;
  link: number;
}

export interface Call extends Position {
  id: string;
  name: string;
  results: Position[];
  /** May be answered in any later turn, and needs no placeholder. */
  running: boolean;
}

/** One reply of the model, with the results that follow it. */
export interface Group {
  calls: Call[];
  /** Results that answer none of the calls. */
  strays: Position[];
  /** The last message that holds a call or a result. */
  lastIndex: number;
  /** True for the group at the very end, whose results may still come. */
  open: boolean;
}

/** Pairs by position: a result answers the first unanswered call with its id in the reply just before it. */
export function pairCalls(outlines: readonly Outline[], agentAnswersLastCalls = false): Group[] {
  const pairing = new Pairing();
  let previous: Outline["kind"] = "turn";
  for (const [index, message] of outlines.entries()) {
    const { kind } = message;
    if (kind === "aside") continue;
    const continuesReply = kind === "fragment" && (previous === "reply" || previous === "fragment");
    if (kind === "reply" || (kind === "fragment" && !continuesReply)) pairing.closeGroup();
    pairing.add(message, index);
    if (kind === "turn") pairing.closeGroup();
    previous = kind;
  }
  // A context that ends with results is about to be sent, so any that are missing will not come in time.
  if (previous === "results" && !agentAnswersLastCalls) pairing.closeGroup();
  return pairing.groups;
}

class Pairing {
  readonly groups: Group[] = [];
  #group: Group | undefined;
  #hidesCalls = false;
  readonly #waiting = new Map<string, { calls: Call[]; answered: number }>();
  readonly #running = new Map<string, Call>();

  closeGroup(): void {
    this.#hidesCalls = false;
    if (!this.#group) return;
    this.#group.open = false;
    this.#group = undefined;
    this.#waiting.clear();
  }

  add(message: Outline, index: number): void {
    this.#hidesCalls ||= message.hidesCalls;
    for (const [link, found] of message.links.entries()) {
      const group = (this.#group ??= this.#startGroup());
      group.lastIndex = index;
      const call =
        found.type === "call"
          ? this.#wait({ index, link, id: found.id, name: found.name, results: [], running: false }, group)
          : this.#answer(found.id, { index, link }, group);
      if (call && message.runningCallIds?.has(call.id)) {
        call.running = true;
        this.#running.set(call.id, call);
      }
    }
  }

  #startGroup(): Group {
    const group: Group = { calls: [], strays: [], lastIndex: 0, open: true };
    this.groups.push(group);
    return group;
  }

  #wait(call: Call, group: Group): Call {
    group.calls.push(call);
    const sameId = this.#waiting.get(call.id);
    if (sameId) sameId.calls.push(call);
    else this.#waiting.set(call.id, { calls: [call], answered: 0 });
    return call;
  }

  #answer(id: string, result: Position, group: Group): Call | undefined {
    const sameId = this.#waiting.get(id);
    const call = sameId?.calls[sameId.answered++] ?? this.#running.get(id);
    this.#running.delete(id);
    if (call) call.results.push(result);
    else if (!this.#hidesCalls) group.strays.push(result);
    return call;
  }
}
