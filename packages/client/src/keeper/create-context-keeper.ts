import type { FormatName, Message } from "@turnfold/protocol";
import { callUntilAccepted } from "@turnfold/protocol/model-calls";
import { type MessageCodec, plainCodec } from "./codec.ts";
import type { ContextKeeper, KeeperOptions, PreparedContext, Step } from "./keeper-types.ts";
import { prepareContext } from "./prepare-context.ts";

/** The logic of every adapter: get the context, call the model, report usage, and retry an overflow. */
export function createContextKeeper<Item = Message>(
  options: KeeperOptions & { format: FormatName | MessageCodec<Item> },
): ContextKeeper<Item> {
  const { format } = options;
  const codec = typeof format === "string" ? plainCodec<Item>(format) : format;
  const prepare = (step: Step<Item>): Promise<PreparedContext<Item>> => prepareContext(options, codec, step);

  return {
    prepare,
    run: (step, callModel) =>
      callUntilAccepted(
        () => prepare(step),
        callModel,
        (thrown) => thrown,
      ),
  };
}
