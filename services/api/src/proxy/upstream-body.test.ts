import type { ContextPlan } from "@turnfold/protocol";
import { inSlices } from "@turnfold/slices";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { outlineJson } from "../http/outline-json.ts";
import { chatCompletions } from "./dialects/chat-completions.ts";
import { upstreamBody } from "./upstream-body.ts";

async function rewrite(text: string, plan: Partial<ContextPlan>, overrides = {}) {
  const bytes = Buffer.from(text);
  const whole = { summaryMessage: null, keepFrom: 0, replacements: [], ...plan } as ContextPlan;
  const source = { bytes, ...(await inSlices(outlineJson(bytes, { nesting: 1000, bodyValues: Infinity }))) };
  return JSON.parse(
    upstreamBody(source, chatCompletions, JSON.parse(text).messages, whole, overrides).toString(),
  );
}

test("a plan that changes nothing gives back any body, however it is laid out", async () => {
  const text = fc.string({ unit: fc.constantFrom(...'"\\,:[]{}é a'.split(""), "😀") });
  const message = fc.record({
    role: fc.constantFrom("system", "user"),
    content: text,
    extra: fc.jsonValue(),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.dictionary(text, fc.jsonValue()),
      fc.array(message, { minLength: 1 }),
      fc.nat(2),
      async (fields, messages, indent) => {
        const body = JSON.stringify({ ...fields, messages }, null, indent);
        expect(await rewrite(body, {})).toEqual(JSON.parse(body));
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

test("a plan keeps the system messages, adds the summary and applies the replacements", async () => {
  const say = (content: string, role = "user") => ({ role, content });
  const system = [say("rules", "system"), say("more", "developer")];
  const messages = [...system, say("old"), say("dropped"), say("long"), say("new")];
  const replacements = [
    { index: 3, messages: [] },
    { index: 4, messages: [say("short"), say("added")] },
  ];
  const body = JSON.stringify({ messages, stream_options: null });
  expect(
    await rewrite(
      body,
      { summaryMessage: say("summary"), keepFrom: 3, replacements },
      { stream_options: { a: 1 } },
    ),
  ).toEqual({
    messages: [...system, say("summary"), say("short"), say("added"), say("new")],
    stream_options: { a: 1 },
  });
});
