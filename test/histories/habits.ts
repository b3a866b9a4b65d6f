/** The ways in which backends send a history, as changes to the plain one. */

/** Builds messages in the backend's own format. */
export interface Writer<Item> {
  user(text: string): Item;
  image(text: string, url: string): Item;
  withText(message: Item, text: string): Item;
  isUser(message: Item): boolean;
}

/** A request beside the conversation, under the same session id. */
export interface SideRequests<Item> {
  /** One model call with no tools. */
  ask(system: string, messages: Item[]): Promise<unknown>;
  /** One more turn of another agent. */
  subAgentTurn(): Promise<void>;
}

export interface Habit {
  /** `tick` differs each time that the backend builds a request. */
  history?<Item>(history: Item[], write: Writer<Item>, tick: number): Item[];
  system?(tick: number): string;
  afterTurn?<Item>(
    side: SideRequests<Item>,
    history: Item[],
    write: Writer<Item>,
    turn: number,
  ): Promise<void>;
  /** Each request is made twice at once. */
  twice?: boolean;
  /** The habit that this one is measured against, if that is not `plain`. */
  against?: string;
}

const VOCABULARY =
  `account balance cache deploy error filter gateway header index journal kernel ledger merge node offset parser queue
  record schema token update vendor window export yield zone retry socket thread value`.split(/\s+/);

/** About `tokens` tokens of prose that depend on the seed alone, and compress as prose does. */
export function prose(tokens: number, seed: number): string {
  let state = seed * 7919 + 1;
  const next = (below: number) => (state = (state * 48_271) % 2_147_483_647) % below;
  const sentence = () =>
    `${Array.from({ length: 7 }, () => VOCABULARY[next(VOCABULARY.length)]).join(" ")} ${next(1000)}.`;
  return Array.from({ length: Math.ceil(tokens / 10) }, sentence).join(" ");
}

export const SYSTEM = "You are the support agent for the billing service. Read before you answer.";
export const LONG_SYSTEM = `${SYSTEM} ${prose(3000, 1)}`;
const TITLE_SYSTEM = "Write a title of five words.";

const clock = (tick: number) => new Date(Date.UTC(2027, 0, 2) + tick * 61_000).toISOString();
const signed = (tick: number) =>
  `https://files.example/chart.png?X-Amz-Date=${tick}&X-Amz-Expires=900&X-Amz-Signature=${(tick * 7919).toString(16)}`;

function lastMessages(count: number): Habit {
  return {
    history(history, write) {
      const tail = history.slice(-count);
      return tail.slice(tail.findIndex((message) => write.isUser(message)));
    },
  };
}

export const HABITS: Record<string, Habit> = {
  plain: {},
  "a long system prompt": { system: () => LONG_SYSTEM },
  "a trailing reminder": {
    history: (history, write) => [
      ...history,
      write.user("<reminder>Keep the to-do list current.</reminder>"),
    ],
  },
  "retrieved text at the end": {
    history: (history, write, tick) => [...history, write.user(`Retrieved: ${prose(120, tick)}`)],
  },
  "retrieved text inside the last question": {
    history(history, write, tick) {
      const index = history.findLastIndex((message) => write.isUser(message));
      return history.with(index, write.withText(history[index]!, `Retrieved: ${prose(120, tick)}`));
    },
  },
  "a first message that changes": {
    history: (history, write, tick) => [
      write.user(`It is ${clock(tick)}. The customer is on the team plan.`),
      ...history,
    ],
  },
  "a re-signed image URL": {
    history: (history, write, tick) => [write.image("This is the chart.", signed(tick)), ...history],
  },
  "its last 61 messages": lastMessages(61),
  "its last 91 messages": lastMessages(91),
  "its last 21 messages": lastMessages(21),
  "a clock in a long system prompt": {
    system: (tick) => `It is ${clock(tick)}. ${LONG_SYSTEM}`,
    against: "a long system prompt",
  },
  "a title request": {
    async afterTurn(side, _history, write, turn) {
      if (turn % 3 === 0) await side.ask(TITLE_SYSTEM, [write.user(`The chat is at question ${turn}.`)]);
    },
  },
  "a title request on the first turn": {
    async afterTurn(side, history, write, turn) {
      if (turn % 3 === 0)
        await side.ask(TITLE_SYSTEM, [...history.slice(0, 4), write.user("Give this a title.")]);
    },
  },
  "a title request on the whole history": {
    async afterTurn(side, history, write, turn) {
      if (turn % 3 === 0) await side.ask(TITLE_SYSTEM, [...history, write.user("Give this a title.")]);
    },
  },
  "a sub-agent under its own id": { afterTurn: (side) => side.subAgentTurn() },
  "a sub-agent": { afterTurn: (side) => side.subAgentTurn(), against: "a sub-agent under its own id" },
  "two requests at once": { twice: true },
};
