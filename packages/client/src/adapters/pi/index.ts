import type {
  ExtensionAPI,
  ExtensionContext,
  ExtensionFactory,
  SessionBeforeCompactEvent,
} from "@earendil-works/pi-coding-agent";
import type { Message, Settings } from "@turnfold/protocol";
import { messageOf } from "@turnfold/protocol/errors";
import { stateOf } from "../../keeper/client-state.ts";
import { createContextKeeper } from "../../keeper/create-context-keeper.ts";
import { type KeeperOptions, type PreparedContext, sessionIdOf } from "../../keeper/keeper-types.ts";
import { createRecallTool, RECALL_DEFINITION, type RecallInput } from "../../keeper/recall-tool.ts";
import { refusalCode } from "../../refusal-code.ts";
import { newCompaction, newEdits, type PiCompaction } from "./plan-entries.ts";
import { type PiHistory, readHistory } from "./read-history.ts";

export interface PiOptions extends Omit<KeeperOptions, "sessionId"> {
  /** Default: Pi's session id. */
  sessionId?: KeeperOptions["sessionId"];
  /** Gives the agent the `recall` tool. Default: true. */
  recall?: boolean;
}

/**
 * Pi keeps its own session file and makes its own model calls. The extension syncs each turn, and writes
 * Turnfold's summaries and shortened messages into that file. Without Turnfold, Pi compacts by itself.
 */
export function turnfoldExtension(options: PiOptions): ExtensionFactory {
  return (pi) => {
    pi.on("turn_end", async ({ message, entries }, context) => {
      const history = readHistory(context.sessionManager.getBranch(), entries);
      const sync = syncer(pi, context, options, history, context.signal);
      const prepared = await sync();
      if (message.role !== "assistant" || message.stopReason !== "error") {
        const compaction = newCompaction(history, prepared.plan);
        return {
          entries: [...entries, ...newEdits(history, prepared.plan), ...(compaction ? [compaction] : [])],
        };
      }
      // Pi retries an overflow only after asking for the compaction itself, so the new cut waits for that.
      const overflowed = await prepared.reportRejection(message.errorMessage);
      return { entries: [...entries, ...newEdits(history, (overflowed ? await sync() : prepared).plan)] };
    });

    pi.on("session_before_compact", async (event, context) => {
      try {
        const compaction = await compactionFor(event, pi, context, options);
        return compaction && { compaction: { ...compaction, tokensBefore: event.preparation.tokensBefore } };
      } catch (error) {
        // An operator's hook that cancels a compaction must not be undone by Pi's own summary.
        if (event.signal.aborted || refusalCode(error) === "cancelled") return { cancel: true };
        context.ui.notify(`Pi compacts without Turnfold. ${messageOf(error)}`, "warning");
        return undefined;
      }
    });

    if (options.recall !== false) registerRecall(pi, options);
  };
}

async function compactionFor(
  { branchEntries, reason, customInstructions, signal }: SessionBeforeCompactEvent,
  pi: ExtensionAPI,
  context: ExtensionContext,
  options: PiOptions,
): Promise<PiCompaction | undefined> {
  const history = readHistory(branchEntries);
  const sync = syncer(pi, context, options, history, signal);
  const { plan } = await sync();
  const ready = newCompaction(history, plan);
  if (!plan || (ready && reason !== "manual" && plan.keepFrom > history.keptFrom)) return ready;

  // Pi's trigger may fire before Turnfold's. Its reason tells the server to use the draft.
  const { client, maxWaitMs } = options;
  const sessionId = sessionIdOf(forSession(options, context));
  try {
    await stateOf(client).guard.run({ sessionId, signal }, (guarded) =>
      client.compact(sessionId, { reason, customInstructions, maxWaitMs }, { signal: guarded }),
    );
  } catch (error) {
    if (signal.aborted) await client.abort(sessionId);
    if (!ready || refusalCode(error) !== "nothing_to_compact") throw error;
  }
  return newCompaction(history, (await sync()).plan);
}

/** Usage needs no report: it is inside Pi's assistant messages. */
function syncer(
  pi: ExtensionAPI,
  context: ExtensionContext,
  options: PiOptions,
  { messages }: PiHistory,
  signal: AbortSignal | undefined,
): () => Promise<PreparedContext<Message>> {
  const { model } = context;
  const { compaction } = pi.getSettings() as Settings;
  const keeper = createContextKeeper({
    contextWindow: model?.contextWindow,
    model: model && `${model.provider}/${model.id}`,
    settings: { compaction },
    onUnavailable: (error) => context.ui.notify(`Pi goes on without Turnfold. ${error.message}`, "warning"),
    ...forSession(options, context),
    format: "pi",
  });
  // Pi's tools are in its system messages. Naming this one turns folding on.
  const tools = pi.getActiveTools().includes(RECALL_DEFINITION.name) ? [RECALL_DEFINITION] : null;
  // The turn that the user has just stopped is still synced.
  return () => keeper.prepare({ messages, tools, signal: signal?.aborted ? undefined : signal });
}

function registerRecall(pi: ExtensionAPI, options: PiOptions): void {
  pi.registerTool({
    ...RECALL_DEFINITION,
    label: "Recall",
    async execute(_callId, input, _signal, _onUpdate, context) {
      const text = await createRecallTool(forSession(options, context)).execute(input as RecallInput);
      return { content: [{ type: "text", text }], details: undefined };
    },
  });
}

function forSession(options: PiOptions, context: ExtensionContext): KeeperOptions {
  return { ...options, sessionId: options.sessionId ?? context.sessionManager.getSessionId() };
}
