import { withoutSignedReasoning } from "@turnfold/protocol/signed-reasoning";
import type { MessageCodec } from "./codec.ts";

/** The items without any signed reasoning, which Claude accepts whatever context it was signed in. */
export function unsignedItems<Item>(items: readonly Item[], codec: MessageCodec<Item>): Item[] {
  return items.flatMap((item) => {
    const message = codec.encode(item);
    const unsigned = withoutSignedReasoning(codec.format, message);
    if (unsigned === message) return [item];
    return unsigned ? codec.decode([unsigned], [item], 0) : [];
  });
}
