import {
  DEFAULT_COMPACTION_SETTINGS,
  findCutPoint,
  serializeConversation,
  type SessionEntry,
} from "@earendil-works/pi-coding-agent";
import { countText, formatNamed } from "@turnfold/formats";
import type { Message } from "@turnfold/protocol";
import { describe, expect, it } from "vitest";
import { findPiCut, PI, piTranscript } from "../../services/cli/src/replay/pi-rules.ts";

const messages = Array.from({ length: 60 }, (_, step): Message[] => {
  const text = (characters: number) => ({ type: "text", text: "some text ".repeat(characters / 10) });
  const call = { type: "toolCall", id: `c${step}`, name: "read", arguments: { path: `src/${step}.ts` } };
  return [
    ...(step % 4 === 0 ? [{ role: "user", content: [text(900 * (step % 7) + 10)] }] : []),
    { role: "assistant", content: [{ type: "thinking", thinking: "hm ".repeat(300) }, text(200), call] },
    { role: "toolResult", toolCallId: call.id, content: [text(((step * 7919) % 12_000) + 10)] },
  ];
}).flat();
const views = messages.map((message) => formatNamed("pi").view(message));

describe("the Pi policy of `turnfold replay`", () => {
  it("has Pi's defaults", () => {
    const { reserveTokens, keepRecentTokens } = PI;
    expect(DEFAULT_COMPACTION_SETTINGS).toMatchObject({ reserveTokens, keepRecentTokens });
  });

  it("cuts where Pi does", () => {
    const entries = messages.map((message) => ({ type: "message", message })) as unknown as SessionEntry[];
    for (let end = 1; end <= entries.length; end++) {
      const { firstKeptEntryIndex: firstKept, ...cut } = findCutPoint(entries, 0, end, PI.keepRecentTokens);
      const turnStart = cut.isSplitTurn ? cut.turnStartIndex : firstKept;
      expect(findPiCut(views.slice(0, end))).toEqual({ firstKept, turnStart });
    }
  });

  it("sends the summarizer as much as Pi does, to within 3%", () => {
    const theirs = serializeConversation(messages as unknown as Parameters<typeof serializeConversation>[0]);
    expect(Math.abs(countText(piTranscript(views)) / countText(theirs) - 1)).toBeLessThan(0.03);
  });
});
