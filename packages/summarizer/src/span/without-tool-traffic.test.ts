import { expect, it } from "vitest";
import { addToLedger } from "../summary/add-span.ts";
import { NO_PARTS } from "../summary/summary-parts.ts";
import { prepareMessage } from "./prepare-message.ts";
import { answers, calls, says, spanOf } from "./sample-messages.ts";
import { withoutToolTraffic } from "./without-tool-traffic.ts";

it("leaves all that a ledger takes, and no other output", () => {
  const span = spanOf([
    says("user", "Never touch the schema."),
    calls("read", { path: "a.ts" }, "read"),
    answers("a long file", false, "read"),
    calls("ask_user", { question: "Which port?" }, "ask"),
    answers("Port 8080", false, "ask"),
    calls("bash", { command: "rm -r build" }, "refused"),
    answers(
      "The user doesn't want to proceed with this tool use. Then the user said: keep it",
      true,
      "refused",
    ),
    calls("todo_write", { todos: [{ content: "Add the test", status: "pending" }] }, "todo"),
    answers("Saved", false, "todo"),
  ]);
  const ledgerOf = (messages: typeof span) =>
    addToLedger(NO_PARTS, messages.map(prepareMessage), (text) => text.length);
  const whole = ledgerOf(span);
  expect([whole.ledger.length, whole.todos?.open.length]).toEqual([3, 1]);
  expect(ledgerOf(withoutToolTraffic(span))).toEqual(whole);
  expect(JSON.stringify(withoutToolTraffic(span))).not.toContain("a long file");
});
