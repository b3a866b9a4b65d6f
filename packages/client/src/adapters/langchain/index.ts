import { AIMessage, SystemMessage } from "@langchain/core/messages";
import { type StructuredToolInterface, tool } from "@langchain/core/tools";
import { convertToOpenAITool } from "@langchain/core/utils/function_calling";
import { TurnfoldError } from "@turnfold/protocol/errors";
import { type AgentMiddleware, createMiddleware } from "langchain";
import { createContextKeeper } from "../../keeper/create-context-keeper.ts";
import type { KeeperOptions, SessionOptions } from "../../keeper/keeper-types.ts";
import { createRecallTool, RECALL_DEFINITION, type RecallInput } from "../../keeper/recall-tool.ts";
import { reportStopReason } from "../stop-reason.ts";
import { messageCodec } from "./message-codec.ts";

/** Without a `sessionId`, the run's `thread_id` names the session. */
type ForThread<Options extends SessionOptions> = Omit<Options, "sessionId"> &
  Partial<Pick<Options, "sessionId">>;

/** Turning a zod schema into JSON Schema is too slow to do on every step. */
const definitions = new WeakMap<object, unknown>();

export function turnfoldMiddleware(options: ForThread<KeeperOptions>): AgentMiddleware {
  return createMiddleware({
    name: "Turnfold",
    wrapModelCall(request, handler) {
      const sessionId = options.sessionId ?? threadIdOf(request.runtime);
      const { model, maxTokens = -1 } = modelFieldsOf(request.model);
      const step = {
        messages: request.messages,
        system: request.systemMessage.text || null,
        tools: request.tools.map(definitionOf),
        model: typeof model === "string" ? model : undefined,
        maxOutputTokens: maxTokens > 0 ? maxTokens : undefined,
        signal: request.runtime.signal,
      };
      return createContextKeeper({ ...options, sessionId, format: messageCodec }).run(
        step,
        async (context) => {
          if (context.plan?.redacted?.tools)
            throw new TurnfoldError(
              "invalid_request",
              "tools: a definition holds a redacted text, and LangChain lets no middleware change it. Take it out",
            );
          const system = context.plan?.redacted?.system as string | undefined;
          const systemMessage = system === undefined ? request.systemMessage : new SystemMessage(system);
          const reply = await handler({ ...request, systemMessage, messages: context.messages });
          if (!AIMessage.isInstance(reply)) return reply;
          context.reportUsage(reply.usage_metadata);
          await reportStopReason(context, reply.response_metadata.stop_reason);
          return reply;
        },
      );
    },
  });
}

export function recallTool(options: ForThread<SessionOptions>): StructuredToolInterface {
  const { name, description, parameters: schema } = RECALL_DEFINITION;
  return tool(
    (input, run) => {
      const sessionId = options.sessionId ?? threadIdOf(run);
      return createRecallTool({ ...options, sessionId }).execute(input as RecallInput);
    },
    { name, description, schema },
  );
}

interface Run {
  configurable?: { thread_id?: string | number };
}

function threadIdOf({ configurable }: Run): string {
  if (configurable?.thread_id !== undefined) return String(configurable.thread_id);
  throw new TurnfoldError(
    "invalid_request",
    "sessionId: give one, or run the agent with configurable.thread_id",
  );
}

interface ModelFields {
  model?: unknown;
  maxTokens?: number;
}

/** A model that was given by name is a wrapper, which keeps these fields in its default config. */
function modelFieldsOf(model: object): ModelFields {
  return (model as { _defaultConfig?: ModelFields })._defaultConfig ?? model;
}

function definitionOf(agentTool: object): unknown {
  if (!definitions.has(agentTool)) {
    const isDeferred = (agentTool as { extras?: { defer_loading?: unknown } }).extras?.defer_loading === true;
    definitions.set(agentTool, {
      ...convertToOpenAITool(agentTool),
      ...(isDeferred && { defer_loading: true }),
    });
  }
  return definitions.get(agentTool);
}
