import type { Sessions } from "@turnfold/client";
import { runAgentCommand } from "@turnfold/engine";
import * as protocol from "@turnfold/protocol";
import type { CallOptions, SessionService, SyncRequest } from "@turnfold/protocol";
import type { z } from "zod";
import { copyAnswer, copyRequest } from "./json-copies.ts";

/** Does for calls in process what the API does for requests: validates them, and shares no object with the engine. */
export function guardSessions(engine: SessionService, closing: AbortSignal): Sessions {
  async function answer<Answer>(work: () => Promise<Answer>): Promise<Answer> {
    closing.throwIfAborted();
    return copyAnswer(await work());
  }

  function untilClosed(options?: CallOptions): CallOptions {
    return { signal: options?.signal ? AbortSignal.any([options.signal, closing]) : closing };
  }

  /** Builds a method that takes a session id, a request and, if it waits, a signal. */
  function method<Schema extends z.ZodType, Answer>(
    schema: Schema,
    call: (id: string, request: z.output<Schema>, options: CallOptions) => Promise<Answer>,
  ): (id: string, request?: unknown, options?: CallOptions) => Promise<Answer> {
    return (id, request, options) =>
      answer(() => call(checkId(id), parse(schema, request), untilClosed(options)));
  }

  return {
    list: (query) => answer(() => engine.list(parse(protocol.listQuerySchema, query))),
    usage: () => answer(() => engine.usage()),
    status: (id) => answer(() => engine.status(checkId(id))),
    delete: (id) => answer(() => engine.delete(checkId(id))),
    abort: (id) => answer(() => engine.abort(checkId(id))),
    configure: method(protocol.configureRequestSchema, (id, request) => engine.configure(id, request)),
    context: method(protocol.contextQuerySchema, (...call) => engine.context(...call)),
    sync: method(
      protocol.syncRequestSchema,
      (id, request: SyncRequest, how) => engine.sync(id, request, how) as Promise<never>,
    ),
    compact: method(protocol.compactRequestSchema, (...call) => engine.compact(...call)),
    overflow: method(protocol.overflowRequestSchema, (...call) => engine.overflow(...call)),
    navigate: method(protocol.navigateRequestSchema, (...call) => engine.navigate(...call)),
    sendAgentCommand: method(
      protocol.agentCommandSchema,
      async (id, command, { signal }) =>
        (await runAgentCommand(engine, await engine.status(id), command, signal)) as never,
    ),
    label: method(protocol.labelRequestSchema, (id, request) => engine.label(id, request)),
    entries: method(protocol.entriesQuerySchema, (id, query) => engine.entries(id, query)),
    recall: method(protocol.recallQuerySchema, (id, query) => engine.recall(id, query)),
    append: (id, request, options) =>
      answer(() => engine.append(checkId(id), parse(protocol.appendRequestSchema, request), options)),
    entry: (id, entryId) => answer(() => engine.entry(checkId(id), entryId)),
    entryText: (id, entryId, query) =>
      answer(() => engine.entryText(checkId(id), entryId, parse(protocol.entryTextQuerySchema, query))),
    import: (id, jsonl) =>
      answer(() => engine.import(checkId(id), typeof jsonl === "string" ? [jsonl] : jsonl)),
    async export(id) {
      closing.throwIfAborted();
      return engine.export(checkId(id));
    },
    async events(id, options) {
      closing.throwIfAborted();
      return copyEach(await engine.events(checkId(id), { after: options?.after, ...untilClosed(options) }));
    },
  };
}

function checkId(id: string): string {
  return protocol.parseOrRefuse(protocol.sessionIdSchema, id, "id");
}

function parse<Schema extends z.ZodType>(schema: Schema, request: unknown): z.output<Schema> {
  return protocol.parseOrRefuse(schema, copyRequest(request));
}

async function* copyEach<Value>(values: AsyncIterable<Value>): AsyncGenerator<Value> {
  for await (const value of values) yield copyAnswer(value);
}
