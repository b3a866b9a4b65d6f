import type { Message } from "@turnfold/protocol";
import { expect, test } from "vitest";
import type { ThreadConfig } from "../log/state.ts";
import { hasRecall } from "./has-recall.ts";

const listing = (...value: object[]) => ({ tools: { value, tokens: 1 } }) as ThreadConfig;
const openingWith = (...value: Message[]) => ({ leadingSystem: { value, tokens: 1 } }) as ThreadConfig;
const namespace = (tool: string) => ({ type: "namespace", name: "memory", tools: [{ name: tool }] });
const added = (tool: string) => ({ type: "additional_tools", role: "developer", tools: [namespace(tool)] });
const prompt = (text: string) => ({ role: "developer", content: [{ type: "input_text", text }] });

test.each([
  ["in a namespace", listing(namespace("recall")), listing(namespace("search"))],
  ["among the tools that open the input", openingWith(added("recall")), openingWith(added("search"))],
  [
    "behind a server that the prompt lists",
    openingWith(prompt("Namespaces:\n- goals\n- mcp__turnfold: Looks things up.")),
    openingWith(prompt("Namespaces:\n- mcp__turnfold_docs\nDo not use mcp__turnfold")),
  ],
])("recall is found %s", (_place, withRecall, without) => {
  expect([hasRecall(withRecall), hasRecall(without)]).toEqual([true, false]);
});
