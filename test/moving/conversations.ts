import { createHash } from "node:crypto";
import type { Message, SessionService, SyncRequest } from "@turnfold/protocol";
import { expect } from "vitest";
import { turns, user, WINDOW, words } from "../engine/harness.ts";

export const textOf = async (chunks: AsyncIterable<string>) => (await Array.fromAsync(chunks)).join("");

export const exported = async (sessions: SessionService, id: string) =>
  textOf(await sessions.export(id, { format: "log" }));

export const eventsOf = (file: string) =>
  file
    .trim()
    .split("\n")
    .slice(1, -1)
    .map((line) => JSON.parse(line));

/** A file with the right header and checksum, as someone who makes up a log would write it. */
export function madeUp(events: unknown[]): string {
  const header = { type: "turnfold_log", formatVersion: 2, id: "s", events: events.length };
  const body = [header, ...events].map((record) => `${JSON.stringify(record)}\n`).join("");
  const sha256 = createHash("sha256").update(body).digest("hex");
  return `${body}${JSON.stringify({ type: "turnfold_log_end", sha256 })}\n`;
}

/** Steps of about 1,000 tokens each. */
export const anthropicSteps = (count: number, from = 0): Message[] =>
  Array.from({ length: count }, (_, index) => index + from).flatMap((step) => [
    { role: "assistant", content: [{ type: "tool_use", id: `t${step}`, name: "read", input: { step } }] },
    {
      role: "user",
      content: [
        { type: "tool_result", tool_use_id: `t${step}`, content: `Mark${step}. ${words(900, "file")}` },
      ],
    },
  ]);

export const anthropicHistory = (steps: number, rest: Partial<SyncRequest> = {}): SyncRequest => ({
  format: "anthropic",
  contextWindow: WINDOW,
  system: `Read every file. ${words(200, "rule")}`,
  messages: [user("Read the files."), ...anthropicSteps(steps)],
  ...rest,
});

/** Leaves a log with threads, drafts, summaries, a revision, a shortened message, a move and a receipt. */
export async function writeBusySession(sessions: SessionService, id: string): Promise<void> {
  const sync = (messages: Message[], clock = 0) =>
    sessions.sync(id, {
      format: "openai-chat",
      contextWindow: WINDOW,
      metadata: { team: "core" },
      messages: [{ role: "system", content: `It is ${clock}. ${words(200, "rule")}` }, ...messages],
    });
  for (let count = 2; count <= 14; count += 3) await sync(turns(count), count);
  await sync([user("Name this conversation.")]);
  const revised = turns(15).with(56, user("Question 14, put better?"));
  await sync(turns(15));
  await sync([...revised, user(words(20_000, "paste"))]);
  const { entryIds } = await sessions.append(
    id,
    { format: "openai-chat", messages: turns(2, 20) },
    { idempotencyKey: "once" },
  );
  await sessions.context(id);
  await sessions.label(id, { targetId: entryIds[0]!, label: "here" });
  await sessions.navigate(id, { targetId: entryIds[3]!, summarize: true });
  await sessions.context(id);
  await expect.poll(async () => (await sessions.status(id)).draft).not.toBe("preparing");
}
