import { type AgentInputItem, type Model, type ModelRequest, Runner, type Tool, tool } from "@openai/agents";
import { TurnfoldError } from "@turnfold/protocol/errors";
import { createContextKeeper } from "../../keeper/create-context-keeper.ts";
import type { KeeperOptions, PreparedContext, SessionOptions, Step } from "../../keeper/keeper-types.ts";
import { createRecallTool, type RecallInput } from "../../keeper/recall-tool.ts";
import { watchStream } from "../../keeper/watch-stream.ts";
import { itemCodec } from "./item-codec.ts";
import { withoutRepeats } from "./without-repeats.ts";

const BEFORE_OUTPUT = /^(response\.(created|queued|in_progress|failed|error)|error)$/;

/** Wraps an agent's model. A name is resolved by the SDK's default provider, and also tells Turnfold the window. */
export function withTurnfold(model: Model | string, options: KeeperOptions): Model {
  const name = typeof model === "string" ? model : undefined;
  const keeper = createContextKeeper({ model: name, ...options, format: itemCodec });
  let resolved = typeof model === "string" ? undefined : model;
  const inner = async (): Promise<Model> =>
    (resolved ??= await new Runner().config.modelProvider.getModel(name));

  return {
    supportsPromptModelSelection: resolved?.supportsPromptModelSelection,
    getRetryAdvice: async (failure) => (await inner()).getRetryAdvice?.(failure),
    getResponse: async (request) =>
      keeper.run(toStep(request), async (context) => {
        const response = await (await inner()).getResponse(withContext(request, context));
        context.reportUsage(response.usage);
        return response;
      }),
    async *getStreamedResponse(request) {
      yield* await keeper.run(toStep(request), async (context) => {
        const events = (await inner()).getStreamedResponse(withContext(request, context));
        return watchStream(ReadableStream.from(events), async (event) => {
          if (event.type === "response_done") context.reportUsage(event.response.usage);
          if (event.type !== "model") return event.type !== "response_started";
          return !BEFORE_OUTPUT.test((event.event as { type?: string }).type ?? "");
        });
      });
    },
  };
}

export function recallTool(options: SessionOptions): Tool {
  const recall = createRecallTool(options);
  return tool({
    name: recall.name,
    description: recall.description,
    parameters: { ...recall.parameters, additionalProperties: true },
    strict: false,
    execute: (input) => recall.execute(input as RecallInput),
  });
}

function withContext(
  request: ModelRequest,
  { messages, plan }: PreparedContext<AgentInputItem>,
): ModelRequest {
  if (!plan?.redacted) return { ...request, input: messages };
  const { system, tools } = plan.redacted;
  const toolCount = request.tools.length;
  const erased = {
    ...(system && { systemInstructions: system }),
    ...(tools && { tools: tools.slice(0, toolCount), handoffs: tools.slice(toolCount) }),
  };
  return { ...request, ...(erased as Partial<ModelRequest>), input: messages.map(withoutRepeats) };
}

function toStep(request: ModelRequest): Step<AgentInputItem> {
  if (request.previousResponseId ?? request.conversationId) {
    throw new TurnfoldError(
      "invalid_request",
      "previousResponseId and conversationId keep the history at the provider, where Turnfold cannot compact it",
    );
  }
  const { input, systemInstructions = null, tools, handoffs, modelSettings, signal } = request;
  return {
    messages: typeof input === "string" ? [{ type: "message", role: "user", content: input }] : input,
    system: systemInstructions,
    tools: [...tools, ...handoffs],
    maxOutputTokens: modelSettings.maxTokens,
    signal,
  };
}
