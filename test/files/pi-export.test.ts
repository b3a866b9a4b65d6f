import { existsSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { SessionManager } from "@earendil-works/pi-coding-agent";
import type { SessionService } from "@turnfold/protocol";
import { describe, expect, it } from "vitest";
import { openMemoryEngine } from "../../services/cli/src/open-memory-engine.ts";
import { exampleSession, toJsonLines } from "../support/example-files.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { openSessions } from "./open-sessions.ts";

async function openInPi(sessions: SessionService) {
  const folder = scratchFolder({ "s.jsonl": (await Array.fromAsync(await sessions.export("s"))).join("") });
  const pi = SessionManager.open(join(folder, "s.jsonl"), folder);
  return { cwd: pi.getHeader()!.cwd, ...pi.buildSessionContext() };
}

it("keeps the key that signs recall's handles out of an export", async () => {
  await using stack = new AsyncDisposableStack();
  const engine = await openMemoryEngine({}, stack);
  const sessions = engine.sessions("acme");
  await sessions.sync("s", { format: "openai-chat", messages: exampleSession() });
  const file = (await Array.fromAsync(await sessions.export("s"))).join("");
  expect(file).not.toContain((await engine.open("acme", "s")).ref.incarnation);
});

describe("an export, opened by Pi", () => {
  it("has a folder that exists, unless the session names its own", async () => {
    const sessions = await openSessions();
    await sessions.configure("s", {});
    const { cwd } = await openInPi(sessions);
    expect([isAbsolute(cwd), existsSync(cwd)]).toEqual([true, true]);
    await sessions.configure("s", { metadata: { cwd: "/project" } });
    expect((await openInPi(sessions)).cwd).toBe("/project");
  });

  it("has the system prompt, the tools and the model, before and after a compaction", async () => {
    const sessions = await openSessions();
    const tools = [{ type: "function", function: { name: "read", parameters: { type: "object" } } }];
    const request = {
      format: "openai-chat",
      messages: exampleSession(),
      model: "gpt-5",
      system: "Be brief",
      tools,
    } as const;
    await sessions.sync("s", request);
    const before = await openInPi(sessions);
    await sessions.compact("s");
    const after = await openInPi(sessions);

    expect(before.messages).toHaveLength(request.messages.length);
    for (const { messages, model } of [before, after]) {
      expect(messages.filter(({ role }) => role === "system")).toMatchObject([
        {
          content: expect.stringMatching(/^Be brief\n\nYou are a coding agent/),
          toolsAdded: [tools[0]!.function],
        },
      ]);
      expect(model).toEqual({ provider: "openai", modelId: "gpt-5" });
    }
    // Markdown joins a line to the one before it, and shows all that directly follows a tag as one paragraph.
    const { summary } = after.messages[1] as { summary: string };
    expect(summary.match(/\n\n(User|Agent)\b/g)?.length).toBeGreaterThan(3);
    expect(summary).not.toMatch(/[^\n]\n(User|Agent)\b|<(notes|ledger|journal)>\n.+\n[^\n<]/);
  });

  const call = (id: string, text = "") => ({
    type: "function_call",
    call_id: id,
    name: "write",
    arguments: JSON.stringify({ text }),
  });
  const output = (id: string) => ({ type: "function_call_output", call_id: id, output: "Done" });
  const user = { role: "user", content: "Go" };

  it("has parallel calls in one reply, also when one of them was shortened", async () => {
    const sessions = await openSessions();
    await sessions.configure("s", { contextWindow: 8000 });
    const messages = [user, call("a", "some text ".repeat(10_000)), call("b"), output("a"), output("b")];
    await sessions.append("s", { format: "openai-responses", messages });
    await sessions.context("s");

    const context = (await openInPi(sessions)).messages;
    expect(context.slice(-3)).toMatchObject([
      { role: "assistant", stopReason: "toolUse", content: [{ id: "a" }, { id: "b" }] },
      { toolCallId: "a", toolName: "write" },
      { toolCallId: "b", toolName: "write" },
    ]);
    expect(JSON.stringify(context).length).toBeLessThan(50_000);
  });

  it("has the first part of a reply on a branch that leaves it there", async () => {
    const sessions = await openSessions();
    const messages = [user, { role: "assistant", content: "Writing" }, call("a"), output("a")];
    const { entryIds } = await sessions.append("s", { format: "openai-responses", messages });
    await sessions.navigate("s", { targetId: entryIds[1]! });
    expect((await openInPi(sessions)).messages).toMatchObject([
      { role: "user" },
      { content: [{ text: "Writing" }] },
    ]);
  });
});

it("recall does not open what a Pi session withdrew, and opens a shortened message whole", async () => {
  const sessions = await openSessions();
  const said = (id: string, content: string) => ({ type: "message", id, message: { role: "user", content } });
  const edit = (targetId: string, replacement: unknown) => ({
    type: "context_edit",
    id: `edit-${targetId}`,
    targetId,
    replacement,
  });
  const entries = [
    said("replaced", "marzipan one"),
    said("removed", "marzipan two"),
    {
      type: "message",
      id: "private",
      message: { role: "bashExecution", command: "cat", output: "marzipan three", excludeFromContext: true },
    },
    said("shortened", "nougat in full"),
    edit("replaced", { content: "redacted" }),
    edit("removed", null),
    { ...edit("shortened", { content: "clipped" }), shortened: true },
  ].map((entry, index, all) => ({ ...entry, parentId: all[index - 1]?.id ?? null, timestamp: "2026-01-01" }));
  await sessions.import("s", [toJsonLines([{ type: "session", version: 3, id: "s" }, ...entries])]);

  expect((await sessions.recall("s", { q: "marzipan" })).hits).toEqual([]);
  expect((await sessions.entryText("s", "replaced")).text).toBe("redacted");
  for (const id of ["removed", "private"])
    await expect(sessions.entryText("s", id)).rejects.toMatchObject({ code: "not_found" });
  expect((await sessions.entryText("s", "shortened")).text).toBe("nougat in full");
});
