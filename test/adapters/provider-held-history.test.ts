/** Requests that hold only the newest messages must not be taken for whole histories. */
import Anthropic from "@anthropic-ai/sdk";
import { Agent, OpenAIResponsesModel, Runner } from "@openai/agents";
import { turnfoldMiddleware } from "@turnfold/client/anthropic";
import { withTurnfold } from "@turnfold/client/openai-agents";
import OpenAI from "openai";
import { expect, it } from "vitest";
import { MODEL, SESSION, startWorld } from "./world.ts";

it("refuses an Anthropic thread, and an Agents SDK run that continues a response", async () => {
  const { standIn, client } = await startWorld();
  const session = { client, sessionId: SESSION };
  const anthropic = new Anthropic({
    baseURL: standIn.origin,
    apiKey: "unused",
    middleware: [turnfoldMiddleware(session)],
  });
  const thread = anthropic.beta.messages.thread({ model: MODEL, max_tokens: 100 });
  const model = new OpenAIResponsesModel(new OpenAI({ baseURL: standIn.url, apiKey: "unused" }), MODEL);
  const agent = new Agent({ name: "Reader", model: withTurnfold(model, session) });

  await expect(thread.send({ role: "user", content: "Hello" })).rejects.toThrow("Turnfold cannot compact it");
  await expect(
    new Runner({ tracingDisabled: true }).run(agent, "Hello", { previousResponseId: "resp_1" }),
  ).rejects.toThrow("Turnfold cannot compact it");

  expect(standIn.requests).toEqual([]);
});
