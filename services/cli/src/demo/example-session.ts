import type { Message } from "@turnfold/protocol";
import {
  fieldsOf,
  INCIDENT_REPORT,
  type Module,
  MODULES,
  searchResultOf,
  sourceOf,
  sourcePath,
  testPath,
  testRunOf,
} from "./example-repository.ts";

/** Asks for something that only an early tool result says. */
export const RECALL_QUERY = "which settlement batch did the bank reject";

const REQUESTS: Record<string, string> = {
  invoicing: "Start with invoicing. Never edit a migration that has shipped: add a new one instead.",
  payments: "Good. Payments next, and be careful with partial refunds.",
  subscriptions: "Now subscriptions. We bill some accounts in JPY, so check that too.",
  tax: "On to tax. Always round half to even there, as the filings do.",
  payouts: "Payouts next. Do not change the layout of the bank file.",
  reports: "Last come the reports. Their CSV columns must stay in the same order.",
};

/** A coding agent moves a billing service from floats to whole cents, as OpenAI chat messages. */
export function exampleSession(): Message[] {
  const messages: Message[] = [];
  const say = (role: string, content: string): void => void messages.push({ role, content });
  const callTool = (thought: string | null, name: string, input: object, result: string): void => {
    const id = `call_${messages.length}`;
    const call = { id, type: "function", function: { name, arguments: JSON.stringify(input) } };
    messages.push(
      { role: "assistant", content: thought, tool_calls: [call] },
      { role: "tool", tool_call_id: id, content: result },
    );
  };

  const migrate = (module: Module): void => {
    const path = sourcePath(module);
    const edit = (thought: string, oldText: string, newText: string): void =>
      callTool(thought, "edit", { path, oldText, newText }, `Edited ${path}.`);
    const runTests = (error?: string): void =>
      callTool(null, "bash", { command: `npm test -- ${testPath(module)}` }, testRunOf(module, error));

    callTool(null, "read", { path }, sourceOf(module));
    callTool(null, "bash", { command: `rg -n '${module.record}\\..*toFixed' src` }, searchResultOf(module));
    edit(
      `In ${path}, ${module.amounts.join(", ")} hold money and become cents.`,
      fieldsOf(module, "number"),
      fieldsOf(module, "Cents"),
    );
    if (module.trap) {
      runTests(module.trap.error);
      callTool("One test fails. Reading the file again.", "read", { path }, sourceOf(module));
      edit(module.trap.cause, "Math.round(", "toMinorUnits(currency, ");
    }
    runTests();
  };

  say("system", "You are a coding agent in a TypeScript billing service. Run the tests after every change.");
  say(
    "user",
    "Move all money in this service from floats to whole cents. The v1 API must keep returning decimal strings. docs/incidents/settlement-mismatch.md says why we are doing this.",
  );
  callTool("Reading that first.", "read", { path: "docs/incidents/settlement-mismatch.md" }, INCIDENT_REPORT);
  say("assistant", "I will add a `Cents` type and convert one folder at a time. Which should come first?");

  for (const [folder, modules] of Map.groupBy(MODULES, (module) => module.folder)) {
    say("user", REQUESTS[folder] ?? `Now ${folder}.`);
    modules.forEach(migrate);
    const converted = modules.map(sourcePath).join(", ");
    say("assistant", `Converted ${folder} to cents: ${converted}. Their tests pass.`);
  }
  say("user", "Thanks. Now draft the release note, and name the batch that the bank rejected.");
  return messages;
}
