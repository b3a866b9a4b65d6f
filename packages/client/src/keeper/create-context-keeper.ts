import type { FormatName, Message } from "@turnfold/protocol";
import { type MessageCodec, plainCodec } from "./codec.ts";
import type { ContextKeeper, KeeperOptions, PreparedContext, Step } from "./keeper-types.ts";
import { prepareContext } from "./prepare-context.ts";

/** Turnfold gives up at the third overflow in a row. This bound holds even if other writers reset its count. */
const MAX_MODEL_CALLS = 4;

/** The logic of every adapter: get the context, call the model, report usage, and retry an overflow. */
export function createContextKeeper<Item = Message>(
  options: KeeperOptions & { format: FormatName | MessageCodec<Item> },
): ContextKeeper<Item> {
  const { format } = options;
  const codec = typeof format === "string" ? plainCodec<Item>(format) : format;
  const prepare = (step: Step<Item>): Promise<PreparedContext<Item>> => prepareContext(options, codec, step);

  return {
    prepare,
    async run(step, callModel) {
      for (let calls = 1; ; calls++) {
        const context = await prepare(step);
        let verdict: Promise<boolean> | undefined;
        const reportRejection = (error: unknown): Promise<boolean> =>
          (verdict ??= calls < MAX_MODEL_CALLS ? context.reportRejection(error) : Promise.resolve(false));
        try {
          const result = await callModel({ ...context, reportRejection });
          if (!(await verdict)) return result;
        } catch (error) {
          if (!(await reportRejection(error))) throw error;
        }
      }
    },
  };
}
