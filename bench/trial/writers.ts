import { openTurnfold } from "@turnfold/embedded";
import { formatNamed, toPiEntries } from "@turnfold/formats";
import type { Entry } from "@turnfold/protocol";
import { compactAsPi } from "../harness/pi-internals.ts";
import type { Mailbox } from "./mailbox.ts";
import type { Span } from "./spans.ts";

const WINDOW = 200_000;

/** The text that stands for a span after its last summary, or `undefined` while a request is unanswered. */
export type Writer = (span: Span, mailbox: Mailbox) => Promise<string | undefined>;

const asTurnfold =
  (model: string | null): Writer =>
  async ({ format, messages, ends }, mailbox) => {
    const config = { summarizer: { model, baseUrl: mailbox.url, contextWindow: WINDOW } };
    await using turnfold = await openTurnfold({ memory: true, config, env: {} });
    // Only the cuts below are made, in the room that an agent with recall has.
    const settings = { compaction: { drafts: false }, prices: { cacheRead: 0, cacheSeconds: 1e9 } };
    await turnfold.configure("trial", { contextWindow: WINDOW, tools: [{ name: "recall" }], settings });
    let [summary, stored] = ["", 0];
    for (const end of ends) {
      const added = messages.slice(stored, end + 1).map(({ usage: _usage, ...message }) => message);
      await turnfold.append("trial", {
        format,
        messages: added,
        ids: added.map((_, index) => `m${stored + index}`),
      });
      stored = end + 1;
      ({ summary } = await turnfold.compact("trial", { firstKeptEntryId: `m${end}` }));
      if (mailbox.unanswered.length > 0) return undefined;
    }
    return summary;
  };

const asPi: Writer = async ({ format, messages, ends }, mailbox) => {
  const entries: Entry[] = [];
  const add = (fields: { type: string; id: string; message?: unknown }): void => {
    const entry = { ...fields, parentId: entries.at(-1)?.id ?? null, timestamp: new Date(0).toISOString() };
    entries.push(...toPiEntries(entry, formatNamed(format)));
  };
  let [summary, stored] = ["", 0];
  for (const end of ends) {
    for (; stored <= end; stored++) add({ type: "message", id: `m${stored}`, message: messages[stored] });
    const result = await compactAsPi(entries, `m${end}`, mailbox.url);
    if (mailbox.unanswered.length > 0) return undefined;
    add({ type: "compaction", id: `c${end}`, ...result });
    ({ summary } = result);
  }
  return summary;
};

export const WRITERS: Record<string, Writer> = {
  Turnfold: asTurnfold("trial"),
  "Turnfold without a model": asTurnfold(null),
  Pi: asPi,
};
