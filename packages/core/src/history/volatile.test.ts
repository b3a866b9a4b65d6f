import { describe, expect, it } from "vitest";
import type { ChangingMessage } from "../log/state.ts";
import { changingAfter } from "./volatile.ts";

/** A request a letter: the message is changed, or the same in a new turn, or the same in a step of a turn. */
function volatileAfterEach(requests: string): string {
  let changing: ChangingMessage[] = [];
  return requests.replaceAll(/./g, (request) => {
    changing = changingAfter(changing, request === "c" ? [7] : [], request !== "s");
    return changing[0]?.volatile ? "V" : "-";
  });
}

describe("a message", () => {
  it.each([
    ["is not volatile after one revision", "cttt", "----"],
    ["is volatile from its second change, until it stays the same twice", "cccttt", "-VVV--"],
    ["is volatile if it changes once a turn", "cssscsssc", "----VVVVV"],
    ["becomes volatile if it keeps changing every few turns", "ctttctttcttt", "--------VVVV"],
  ])("%s", (_, requests, expected) => expect(volatileAfterEach(requests)).toBe(expected));
});
