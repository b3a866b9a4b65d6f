import type { Sessions } from "@turnfold/client";
import { runAgentCommand } from "@turnfold/engine";
import {
  agentCommandSchema,
  type CallOptions,
  exportQuerySchema,
  parseOrRefuse,
  sessionIdSchema,
  type SessionService,
} from "@turnfold/protocol";
import { copyJson } from "@turnfold/protocol/json";
import { SCHEMAS } from "@turnfold/protocol/operation-schemas";
import {
  methodsFrom,
  type Operation,
  type OperationMethod,
  type OperationName,
  pathParameters,
} from "@turnfold/protocol/operations";
import type { z } from "zod";
import { copyRequest } from "./copy-request.ts";

/** Does for calls in process what the API does for requests: validates them, and shares no object with the engine. */
export function guardSessions(engine: SessionService, closing: AbortSignal): Sessions {
  async function answer<Answer>(work: () => Promise<Answer>): Promise<Answer> {
    closing.throwIfAborted();
    return copyJson(await work());
  }

  function untilClosed(options?: CallOptions): CallOptions {
    return { signal: options?.signal ? AbortSignal.any([options.signal, closing]) : closing };
  }

  function guard(operation: Operation, name: OperationName): OperationMethod {
    const parameters = pathParameters(operation);
    const schemaName = operation.body ?? operation.query;
    return (...args) =>
      answer(() => {
        const checked = parameters.map((parameter, index) =>
          parameter === "id" ? checkId(args[index]) : args[index],
        );
        if (schemaName) checked.push(parse(SCHEMAS[schemaName], args[checked.length]));
        const options = args[checked.length] as CallOptions | undefined;
        return (engine[name] as OperationMethod)(
          ...checked,
          operation.waits ? untilClosed(options) : options,
        );
      });
  }

  const methods = methodsFrom(guard);
  return {
    ...methods,
    sync: methods.sync as Sessions["sync"],
    sendAgentCommand: (id, request, options) =>
      answer(async () => {
        const sessionId = checkId(id);
        const command = parse(agentCommandSchema, request);
        return (await runAgentCommand(
          engine,
          await engine.status(sessionId),
          command,
          untilClosed(options).signal,
        )) as never;
      }),
    import: (id, jsonl) =>
      answer(() => engine.import(checkId(id), typeof jsonl === "string" ? [jsonl] : jsonl)),
    async export(id, query = {}) {
      closing.throwIfAborted();
      return engine.export(checkId(id), parse(exportQuerySchema, query));
    },
    async events(id, options) {
      closing.throwIfAborted();
      return copyEach(await engine.events(checkId(id), { after: options?.after, ...untilClosed(options) }));
    },
  };
}

function checkId(id: unknown): string {
  return parseOrRefuse(sessionIdSchema, id, "id");
}

function parse<Schema extends z.ZodType>(schema: Schema, request: unknown): z.output<Schema> {
  return parseOrRefuse(schema, copyRequest(request));
}

async function* copyEach<Value>(values: AsyncIterable<Value>): AsyncGenerator<Value> {
  for await (const value of values) yield copyJson(value);
}
