import { describe, expect, it } from "vitest";
import { AGENTS } from "../adapters/agents.ts";
import { SYSTEM } from "../adapters/reading-task.ts";
import { readUnforkedLog, SESSION, startWorld, WINDOW } from "../adapters/world.ts";
import { MARK, recordsOf, SECRET } from "./records.ts";

describe.each(AGENTS)("$name", ({ name, run, reasoning }) => {
  it("shows the model no redacted text in a tool's definition, or else fails the step", async () => {
    const text = "Reads a page";
    let step = 0;
    const { standIn, client } = await startWorld({
      reasoning,
      reply: () => (++step > 1 ? "Finished" : { toolCalls: [{ name: "read", input: { path: "a" } }] }),
    });
    const read = () => client.redact(SESSION, { text }).then(() => "Read");
    const options = { client, sessionId: SESSION, contextWindow: WINDOW };
    const outcome = await run({ standIn, stream: false, read, options }).catch(String);
    expect(outcome).toMatch(name.startsWith("LangChain") ? "holds a redacted text" : "Finished");
    expect(standIn.agentRequests.filter(({ body }) => JSON.stringify(body).includes(text))).toHaveLength(1);
  });

  it("goes on after a redaction, and shows the model none of its own copies", async () => {
    let step = 0;
    const { standIn, server, client } = await startWorld({
      reasoning,
      reply: () =>
        ++step > 4
          ? "Finished"
          : { text: `Trying ${SECRET}`, toolCalls: [{ name: "read", input: { path: `${SECRET}/${step}` } }] },
    });
    const texts = [SECRET, SYSTEM.slice(4, 20)];
    async function read() {
      if (step === 2) for (const text of texts) await client.redact(SESSION, { text });
      return `The key is ${SECRET}`;
    }
    const options = { client, sessionId: SESSION, contextWindow: WINDOW };
    expect(await run({ standIn, stream: false, read, options })).toBe("Finished");

    expect(standIn.rejections).toEqual([]);
    const bodies = standIn.agentRequests.map(({ body }) => JSON.stringify(body));
    const stored = await recordsOf(server.engine, "default", SESSION);
    for (const text of texts) {
      expect(bodies.map((body) => body.includes(text))).toEqual([text !== SECRET, true, false, false, false]);
      expect(stored).not.toContain(text);
    }
    expect(bodies.at(-1)).toContain(`The key is ${MARK}`);
    expect((await readUnforkedLog(client)).edits).toBe(0);
  });
});
