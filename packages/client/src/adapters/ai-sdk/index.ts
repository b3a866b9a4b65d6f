import type {
  LanguageModelV4CallOptions,
  LanguageModelV4Message,
  LanguageModelV4StreamPart,
} from "@ai-sdk/provider";
import { jsonSchema, type LanguageModelMiddleware, type Tool } from "ai";
import { createContextKeeper } from "../../keeper/create-context-keeper.ts";
import type { KeeperOptions, PreparedContext, SessionOptions, Step } from "../../keeper/keeper-types.ts";
import { createRecallTool, type RecallInput } from "../../keeper/recall-tool.ts";
import { watchStream } from "../../keeper/watch-stream.ts";
import { reportStopReason } from "../stop-reason.ts";
import { promptCodec } from "./prompt-codec.ts";

type Ending = Pick<Extract<LanguageModelV4StreamPart, { type: "finish" }>, "usage" | "finishReason">;

const BEFORE_OUTPUT = new Set(["stream-start", "response-metadata", "ping", "raw", "error", "finish"]);

/** For `wrapLanguageModel`. It calls the model directly, since `doGenerate` cannot be given another prompt. */
export function turnfoldMiddleware(options: KeeperOptions): LanguageModelMiddleware {
  const keeper = createContextKeeper({ ...options, format: promptCodec });
  return {
    specificationVersion: "v4",
    wrapGenerate: ({ model, params }) =>
      keeper.run(toStep(params, model.modelId), async (context) => {
        const result = await model.doGenerate(withContext(params, context));
        await reportEnding(context, result);
        return result;
      }),
    wrapStream: ({ model, params }) =>
      keeper.run(toStep(params, model.modelId), async (context) => {
        const result = await model.doStream(withContext(params, context));
        const stream = await watchStream(result.stream, async (part) => {
          if (part.type === "error") await context.reportRejection(part.error);
          if (part.type === "finish") await reportEnding(context, part);
          return !BEFORE_OUTPUT.has(part.type);
        });
        return { ...result, stream };
      }),
  };
}

/** List it as `recall`, the name by which summaries and shortened messages refer to it. */
export function recallTool(options: SessionOptions): Tool<RecallInput, string> {
  const recall = createRecallTool(options);
  return {
    description: recall.description,
    inputSchema: jsonSchema<RecallInput>(recall.parameters),
    strict: false,
    execute: (input) => recall.execute(input),
  };
}

function withContext(
  params: LanguageModelV4CallOptions,
  { messages, plan }: PreparedContext<LanguageModelV4Message>,
): LanguageModelV4CallOptions {
  return { ...params, ...(plan?.redacted as Pick<typeof params, "tools"> | undefined), prompt: messages };
}

function toStep(params: LanguageModelV4CallOptions, model: string): Step<LanguageModelV4Message> {
  const { prompt, tools = null, maxOutputTokens, abortSignal } = params;
  return { messages: prompt, tools, model, maxOutputTokens, signal: abortSignal };
}

async function reportEnding(
  context: PreparedContext<unknown>,
  { usage, finishReason }: Ending,
): Promise<void> {
  context.reportUsage(usage);
  await reportStopReason(context, finishReason.raw);
}
