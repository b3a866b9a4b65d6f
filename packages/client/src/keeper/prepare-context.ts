import type { ContextPlan, Message, SyncRequest } from "@turnfold/protocol";
import { reportRejected } from "@turnfold/protocol/model-calls";
import { checksPrefix, refusesSignedReasoning } from "@turnfold/protocol/signed-reasoning";
import { splicePlan } from "@turnfold/protocol/splice-plan";
import { refusalCode } from "../refusal-code.ts";
import { stateOf } from "./client-state.ts";
import type { MessageCodec } from "./codec.ts";
import { bytesOf, imprintOf } from "./imprint.ts";
import { type KeeperOptions, type PreparedContext, sessionIdOf, type Step } from "./keeper-types.ts";
import { lastKnownCut } from "./last-known-cut.ts";
import { isOutage } from "./outage-guard.ts";
import { previousSync, supersedes } from "./previous-sync.ts";
import { toProviderError } from "./provider-error.ts";
import type { LastSync } from "./session-memory.ts";
import { unsignedItems } from "./unsigned-items.ts";

export async function prepareContext<Item>(
  options: KeeperOptions,
  codec: MessageCodec<Item>,
  step: Step<Item>,
): Promise<PreparedContext<Item>> {
  const { client, maxWaitMs, onContext, onUnavailable = warnUnavailable } = options;
  const { memory, guard } = stateOf(client);
  const sessionId = sessionIdOf(options);
  const guarded = { sessionId, signal: step.signal };
  const history = [...step.messages];
  const encode = (from: number): Message[] => history.slice(from).map((item) => codec.encode(item));

  const systemMessages = leadingSystemMessages(history, codec);
  const systemCount = systemMessages.length;
  const imprints = history.slice(systemCount).map((item) => imprintOf(codec.essence?.(item) ?? item));
  const previous = previousSync(memory.get(sessionId), imprints);
  const { last, shared = 0 } = previous ?? {};

  async function sync(signal: AbortSignal): Promise<ContextPlan> {
    const send = (request: Pick<SyncRequest, "messages"> & Partial<SyncRequest>): Promise<ContextPlan> =>
      client.sync(
        sessionId,
        { ...describeStep(options, step), format: codec.format, ...request },
        { signal },
      ) as Promise<ContextPlan>;
    // The server knows which context the usage is about, and what has changed in the history since.
    const usage = last?.usage ? { usage: last.usage, contextVersion: last.plan.version } : {};
    if (shared !== last?.imprints.length) return send({ messages: encode(0), ...usage });
    const added = encode(systemCount + shared);
    // After the leading ones, a new system message would be taken for one of them.
    if (!last.plan.cursor || isSystem(added[0])) return send({ messages: encode(0), ...usage });
    try {
      return await send({ messages: [...systemMessages, ...added], after: last.plan.cursor, ...usage });
    } catch (error) {
      if (refusalCode(error) !== "unknown_cursor" && refusalCode(error) !== "not_found") throw error;
      return send({ messages: encode(0) });
    }
  }

  /** Answers `undefined` for an outage, once it has been reported. */
  async function unlessUnavailable<Result>(
    work: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result | undefined> {
    try {
      return await guard.run(guarded, work);
    } catch (error) {
      if (!isOutage(error)) throw error;
      onUnavailable(error, sessionId);
      return undefined;
    }
  }

  const plan = await unlessUnavailable(sync);
  let synced: LastSync | undefined;
  if (plan) {
    const bytes = imprints.reduce((sum, imprint) => sum + bytesOf(imprint), bytesOf(imprintOf(plan)));
    synced = { imprints, systemCount, tools: step.tools, plan, bytes };
    memory.put(sessionId, synced, previous && supersedes(previous, imprints) ? last : undefined);
    onContext?.(plan);
  }

  const cut = plan ?? lastKnownCut(last, systemCount, imprints);
  const items = cut
    ? splicePlan(history, systemCount, cut, (messages, index) => codec.decode(messages, history, index))
    : history;
  // With no cut to go by, any reply may have been written from a summary that this request lacks.
  const mayBeRefused = !cut && checksPrefix(options.model ?? step.model ?? undefined);
  const goesUnsigned = !plan && (mayBeRefused || last?.reasoningRefused === true);

  return {
    messages: goesUnsigned ? unsignedItems(items, codec) : items,
    plan,
    reportUsage(usage) {
      if (!synced || !usage) return;
      synced.usage = { ...usage };
      // A reply's tool calls run next, and recall looks in the newest history.
      if (memory.get(sessionId).includes(synced)) memory.put(sessionId, synced, synced);
    },
    async reportRejection(rejection) {
      const error = toProviderError(rejection);
      // Another replica may have moved the cut since this one last heard of it.
      if (!plan && last && !goesUnsigned && refusesSignedReasoning(error.message)) {
        last.reasoningRefused = true;
        return true;
      }
      if (!plan || step.signal?.aborted) return false;
      const report = (signal: AbortSignal): Promise<boolean> =>
        reportRejected(client, { sessionId, plan, error }, { signal, maxWaitMs });
      return (await unlessUnavailable(report)) ?? false;
    },
  };
}

/** `system` and `tools` go with every step, since another process may have changed the session's since. */
function describeStep(options: KeeperOptions, step: Step<unknown>): Omit<SyncRequest, "format" | "messages"> {
  const { contextWindow, settings, metadata, ttlSeconds, maxWaitMs } = options;
  const { system, tools, maxOutputTokens } = step;
  const model = options.model ?? step.model;
  return {
    contextWindow,
    settings,
    metadata,
    ttlSeconds,
    maxWaitMs,
    model,
    system,
    tools,
    maxOutputTokens,
    reply: "plan",
    takesAhead: true,
  };
}

function leadingSystemMessages<Item>(history: readonly Item[], codec: MessageCodec<Item>): Message[] {
  const leading: Message[] = [];
  for (const item of history) {
    const message = codec.encode(item);
    if (!isSystem(message)) break;
    leading.push(message);
  }
  return leading;
}

function isSystem(message: Message | undefined): boolean {
  return message?.role === "system" || message?.role === "developer";
}

function warnUnavailable(error: Error, sessionId: string): void {
  console.warn(`Session ${JSON.stringify(sessionId)} goes on from its last known cut. ${error.message}`);
}
