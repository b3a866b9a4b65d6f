import { expect, test } from "vitest";
import { linkTo, parseRoute } from "./route.ts";

test.each(["plain", "a/b?c#d", "100%", "会话 一"])(
  "a link to the session %j leads back to it",
  (sessionId) => {
    const route = { tenant: "acme", sessionId, tab: "recall", query: "a&b=?" } as const;
    expect(parseRoute(linkTo(route))).toEqual(route);
  },
);

test("a link to a filtered list leads back to it", () => {
  const route = {
    filter: { q: " a&b ", state: "retrying", condition: "failing", order: "created" },
  } as const;
  expect(parseRoute(linkTo(route))).toEqual(route);
});

test("a typed address is read as well as it can be", () => {
  expect(parseRoute("")).toEqual({ filter: {} });
  expect(parseRoute("#/elsewhere/x?tenant=acme&state=odd")).toEqual({ tenant: "acme", filter: {} });
  expect(parseRoute("#/sessions/50%/unknown")).toEqual({ sessionId: "50%" });
});
