import type { HookPresence } from "@turnfold/core";
import { messageOf, parseOrRefuse, TurnfoldError } from "@turnfold/protocol";
import { copyJson } from "@turnfold/protocol/json";
import type { z } from "zod";
import {
  type BeforeCompactAnswer,
  beforeCompactAnswerSchema,
  type BeforeTreeAnswer,
  beforeTreeAnswerSchema,
  type ExtensionModule,
  type HookContext,
  type HookEvents,
  type HookName,
} from "./hook-types.ts";

const HOOK_NAMES: readonly HookName[] = [
  "session_before_compact",
  "session_compact",
  "session_compact_failed",
  "session_before_tree",
  "session_tree",
];
const DEFAULT_TIME_LIMIT_MS = 30_000;

interface Registration {
  name: HookName;
  handler: (event: unknown, context: HookContext) => unknown;
  allowsDrafts: boolean;
}

/** The operator's handlers, called in the order in which they were registered. */
export class Hooks {
  readonly #registrations: Registration[] = [];
  readonly #timeLimitMs: number;

  constructor(timeLimitMs = DEFAULT_TIME_LIMIT_MS) {
    this.#timeLimitMs = timeLimitMs;
  }

  async add(module: ExtensionModule): Promise<this> {
    await module.default({
      on: (name, handler) => {
        if (!HOOK_NAMES.includes(name)) {
          throw new TurnfoldError(
            "invalid_request",
            `"${name}" is not a hook. The hooks are ${HOOK_NAMES.join(", ")}`,
          );
        }
        this.#registrations.push({
          name,
          handler: handler as Registration["handler"],
          allowsDrafts: module.allowDrafts === true,
        });
      },
    });
    return this;
  }

  get presence(): HookPresence {
    const on = (wanted: HookName): Registration[] =>
      this.#registrations.filter(({ name }) => name === wanted);
    return {
      beforeCompact: on("session_before_compact").length > 0,
      forbidsDrafts: on("session_before_compact").some(({ allowsDrafts }) => !allowsDrafts),
      afterCompact: on("session_compact").length + on("session_compact_failed").length > 0,
      beforeTree: on("session_before_tree").length > 0,
      afterTree: on("session_tree").length > 0,
    };
  }

  beforeCompact(
    event: HookEvents["session_before_compact"],
    context: HookContext,
  ): Promise<BeforeCompactAnswer> {
    return this.#ask("session_before_compact", event, context, beforeCompactAnswerSchema);
  }

  beforeTree(event: HookEvents["session_before_tree"], context: HookContext): Promise<BeforeTreeAnswer> {
    return this.#ask("session_before_tree", event, context, beforeTreeAnswerSchema);
  }

  /** Calls every handler, even after one has failed, and then rejects with the first failure. */
  async emit<Name extends HookName>(
    name: Name,
    event: HookEvents[Name],
    context: HookContext,
  ): Promise<void> {
    const failures: unknown[] = [];
    for (const registration of this.#registrations) {
      if (registration.name === name)
        await this.#call(registration, event, context).catch((error: unknown) => failures.push(error));
    }
    if (failures.length > 0) throw failures[0];
  }

  /** Later answers override earlier ones, and the first cancel ends it. */
  async #ask<Answer extends { cancel?: boolean }>(
    name: HookName,
    event: object,
    context: HookContext,
    schema: z.ZodType<Answer>,
  ): Promise<Answer> {
    let merged = {} as Answer;
    for (const registration of this.#registrations) {
      if (registration.name !== name || merged.cancel) continue;
      merged = {
        ...merged,
        ...(await this.#call(registration, event, context, (answer) =>
          parseOrRefuse(schema, answer ?? {}, "answer"),
        )),
      };
    }
    return merged;
  }

  async #call<Answer>(
    { name, handler }: Registration,
    event: object,
    context: HookContext,
    read?: (answer: unknown) => Answer,
  ): Promise<Answer | undefined> {
    const limit = new AbortController();
    const timer = setTimeout(
      () => limit.abort(new Error(`no answer within ${this.#timeLimitMs} ms`)),
      this.#timeLimitMs,
    );
    const signal = AbortSignal.any([context.signal, limit.signal]);
    const stopped = Promise.withResolvers<never>();
    signal.addEventListener("abort", () => stopped.reject(signal.reason), { once: true });
    try {
      signal.throwIfAborted();
      // A copy, so that a handler cannot change the entries that this process has cached.
      const answer = await Promise.race([
        (async () => handler({ type: name, ...copyJson(event) }, { ...context, signal }))(),
        stopped.promise,
      ]);
      return read?.(answer);
    } catch (error) {
      throw new Error(`A ${name} handler failed: ${messageOf(error)}`, { cause: error });
    } finally {
      clearTimeout(timer);
    }
  }
}
