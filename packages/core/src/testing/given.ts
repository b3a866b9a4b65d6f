import type { ConfigureRequest, Message, MessageView, Role } from "@turnfold/protocol";
import { type Answer, type Command, type CommandType, decide, type Decided } from "../decide/decide.ts";
import type { CallReport } from "../decide/report-usage.ts";
import { type Session, Thread } from "../decide/thread.ts";
import type { Dependencies, HookPresence } from "../dependencies.ts";
import { measureView } from "../entries/describe-entry.ts";
import { textOf } from "../entries/view-text.ts";
import type { Format } from "../format.ts";
import type { LogEvent, LoggedEntry } from "../log/events.ts";
import { EMPTY_STATE, evolve } from "../log/evolve.ts";
import type { FinishedSummary } from "../log/work.ts";
import { IMAGE_TOKENS } from "../tokens/count-view.ts";
import type { Path } from "../view/project-path.ts";
import { type PathQuery, walkPath } from "../view/walk-path.ts";

// For this package's tests: given a log, when a command is decided, then these events follow.

const countText = (text: string): number => Math.ceil(text.length / 4);

export const text = (role: Role, tokens: number, label = ""): MessageView => ({
  role,
  parts: [{ type: "text", text: label.padEnd(4 * tokens, ".") }],
});

export const toolRound = (id: string, tokens: number, name = "read", output = id): MessageView[] => [
  { role: "assistant", parts: [{ type: "toolCall", id, name, input: {} }] },
  {
    role: "tool",
    parts: [
      { type: "toolResult", callId: id, content: [{ type: "text", text: output.padEnd(4 * tokens, ".") }] },
    ],
  },
];

/** Turns of about 1,000 tokens. */
export const chat = (turns: number): MessageView[] =>
  Array.from({ length: turns }, (_, turn) => [
    text("user", 490, `Ask ${turn}`),
    text("assistant", 500),
  ]).flat();

/** Its messages are their own views, and it finds every context valid. */
const plainFormat: Format = {
  name: "generic",
  validate: () => {},
  view: (message) => message as MessageView,
  summaryMessage: (summary) => text("user", 0, summary.text),
  shorten: (message, how) => ({
    message: text((message as MessageView).role, 0, how.clip(textOf((message as MessageView).parts))),
  }),
  applyEdit: (_message, replacement) => replacement.message as Message,
  repair: () => [],
  rulesFor: () => ({
    checksPrefix: false,
    alternatesRoles: false,
    trimsInput: "never",
    priceAttachment: () => IMAGE_TOKENS,
  }),
};

export interface Outcome<Type extends CommandType> {
  events: readonly LogEvent[];
  types: string[];
  answer: Answer<Type>;
}

export class GivenSession {
  readonly log: LogEvent[] = [];
  readonly deps: Dependencies;
  now = 0;

  constructor(deps: Partial<Dependencies>) {
    let ids = 0;
    const digests = new Map<string, string>();
    this.deps = {
      now: () => this.now,
      newId: () => `id${++ids}`,
      digest: (value) => digests.get(value) ?? digests.set(value, String(digests.size)).get(value)!,
      countText,
      writeFold: ({ span }) => ({
        summary: `Journal of ${span.length}`,
        details: { readFiles: [], modifiedFiles: [] },
        needsNotes: false,
        dropsWords: false,
      }),
      formatNamed: () => plainFormat,
      modelFacts: () => undefined,
      isOpenAiModel: () => true,
      settings: [],
      hooks: NO_HOOKS,
      hasSummarizerModel: true,
      ...deps,
    };
  }

  get session(): Session {
    const pathTo = (query: PathQuery): Path => {
      const walk = walkPath(query);
      for (let step = walk.next(); ;) {
        if (step.done) return step.value;
        step = walk.next({ ...this.log[step.value - 1], position: step.value } as LoggedEntry);
      }
    };
    return { state: this.log.reduce(evolve, EMPTY_STATE), pathTo };
  }

  get thread(): Thread {
    return new Thread(this.session, this.deps);
  }

  /** Decides a command, and adds its events to the log. */
  when<Type extends CommandType>(command: Command<Type> & { type: Type }): Outcome<Type> {
    const { events, answer } = finish(decide<Type>(this.session, command, this.deps)) as Decided<Type>;
    this.log.push(...events);
    return {
      events,
      types: events.map(({ type }) => type).filter((type) => type !== "entry_appended"),
      answer,
    };
  }

  append(views: readonly MessageView[], call: CallReport = {}): Outcome<"append"> {
    const messages = views.map((view) => ({ message: view, measured: measureView(view, this.deps) }));
    return this.when({ type: "append", format: "generic", messages, ...call });
  }

  /** What a worker would bring for the current task. */
  summaryOf(tokens: number): FinishedSummary {
    const { id, cut } = this.thread.task!;
    const details = { readFiles: [], modifiedFiles: [], method: "model" as const };
    return { taskId: id, cut: cut!, summary: "s".repeat(4 * tokens), details, durationMs: 1 };
  }
}

export const NO_HOOKS: HookPresence = {
  beforeCompact: false,
  forbidsDrafts: false,
  afterCompact: false,
  beforeTree: false,
  afterTree: false,
};

/** By default the limit is 12,000, with 4,000 kept. */
export function given(request: ConfigureRequest = {}, deps: Partial<Dependencies> = {}): GivenSession {
  const session = new GivenSession(deps);
  session.when({ type: "configure", id: "s", request: { contextWindow: 16_000, ...request } });
  return session;
}

export function finish<Result>(steps: Generator<void, Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
