/** The fixture holds the writes that format 1's release made for `whole-histories.ts`, a ready draft among them. */
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { createEngine } from "@turnfold/engine";
import type { Context } from "@turnfold/protocol";
import { describe, expect, it } from "vitest";
import { EVERY_STORE, useStores } from "../support/stores.ts";
import { EARLIER_BRANCH, STORED_TURNS, wholeHistory } from "./whole-histories.ts";

const FIXTURE = new URL("../fixtures/format-1/whole-histories.json.gz", import.meta.url);

describe.each(EVERY_STORE)("a session of format 1 on %s", (kind) => {
  const stores = useStores(kind);

  async function open() {
    const { writes, context } = JSON.parse(String(gunzipSync(readFileSync(FIXTURE))));
    const store = await stores.open();
    for (const { ref, write } of writes) await store.log.append(ref, { ...write, activeAt: 0 });
    // No worker runs, so a summary can only come from what is stored.
    const sessions = createEngine({ store }).sessions("acme");
    const storedMessages = async () =>
      (await sessions.entries("chat", { limit: 1000 })).entries.filter(({ type }) => type !== "compaction")
        .length;
    return { store, sessions, storedMessages, context: context as Context };
  }

  it("goes on with the same context, and commits its draft", async () => {
    const { sessions, storedMessages, context } = await open();
    const before = await storedMessages();
    expect(await sessions.status("chat")).toMatchObject({ draft: "ready" });
    expect(await sessions.sync("chat", wholeHistory(STORED_TURNS))).toMatchObject({
      messages: context.messages,
      compacted: true,
    });

    const next = await sessions.sync("chat", { ...wholeHistory(STORED_TURNS + 4), maxWaitMs: 0 });
    expect(next).toMatchObject({ compacted: true, degraded: false });
    expect(await sessions.usage()).toMatchObject({ draftHits: 1, draftsUnused: 0 });
    expect(await storedMessages()).toBe(before + 16);
  });

  it("finds its earlier branch again", async () => {
    const { sessions, storedMessages } = await open();
    const before = await storedMessages();
    expect(await sessions.sync("chat", EARLIER_BRANCH)).toMatchObject({ messages: EARLIER_BRANCH.messages });
    expect(await storedMessages()).toBe(before);
  });

  it("is marked at its first write, in the event by which an older release refuses it", async () => {
    const { sessions, store } = await open();
    const { version } = await sessions.status("chat");
    await sessions.configure("chat", { metadata: { upgraded: true } });
    const [first] = (await store.log.read({ tenant: "acme", id: "chat" }, version, 1))!.events;
    expect(JSON.parse(first!)).toMatchObject({ type: "session_created", formatVersion: 2 });
  });
});
