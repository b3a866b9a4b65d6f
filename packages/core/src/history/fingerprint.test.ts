import type { MessageView } from "@turnfold/protocol";
import { describe, expect, it } from "vitest";
import { text } from "../testing/given.ts";
import { fingerprintOf } from "./fingerprint.ts";

const of = (view: MessageView) => fingerprintOf(view, (spelled) => spelled);
const image = (query: string): MessageView => ({
  role: "user",
  parts: [{ type: "image", source: `https://files.example/a.png?${query}` }],
});
const results = (...outputs: Array<[string, string]>): MessageView => ({
  role: "tool",
  parts: outputs.map(([callId, output]) => ({
    type: "toolResult",
    callId,
    content: [{ type: "text", text: output }],
  })),
});

describe("a fingerprint", () => {
  it.each<[string, MessageView, MessageView]>([
    ["an S3 signature", image("X-Amz-Date=1&X-Amz-Signature=a"), image("X-Amz-Date=2&X-Amz-Signature=b")],
    [
      "a CloudFront signature",
      image("Expires=1&Signature=a&Key-Pair-Id=k"),
      image("Expires=2&Signature=b&Key-Pair-Id=k"),
    ],
    ["an Azure signature", image("sp=r&se=1&sig=a"), image("sp=r&se=2&sig=b")],
    ["the order of a result's keys", results(["a", '{"x":1,"y":2}']), results(["a", '{"y":2,"x":1}'])],
    ["the order of parallel results", results(["a", "1"], ["b", "2"]), results(["b", "2"], ["a", "1"])],
  ])("ignores %s", (_, one, other) => expect(of(one)).toBe(of(other)));

  it.each<[string, MessageView, MessageView]>([
    ["the author", { ...text("user", 1), name: "first" }, { ...text("user", 1), name: "second" }],
    [
      "a signed URL's other parameters",
      image("versionId=1&X-Amz-Signature=a"),
      image("versionId=2&X-Amz-Signature=a"),
    ],
    ["a parameter that signs nothing", image("token=a&expires=1"), image("token=a&expires=2")],
    [
      "long ids in a result",
      results(["a", '{"id":1790123456789012345}']),
      results(["a", '{"id":1790123456789012346}']),
    ],
  ])("tells apart %s", (_, one, other) => expect(of(one)).not.toBe(of(other)));
});
