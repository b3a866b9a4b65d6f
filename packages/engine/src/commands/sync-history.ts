import {
  appendMessages,
  carryCompaction,
  claimFormat,
  configure,
  countView,
  type Decision,
  type Leaf,
  messagesOf,
  mustWait,
  planOf,
  rebranch,
  renderWindow,
  sumTokens,
} from "@turnfold/core";
import { readUsage } from "@turnfold/formats";
import {
  type CallOptions,
  type Context,
  type ContextPlan,
  type SyncRequest,
  TurnfoldError,
} from "@turnfold/protocol";
import { type Match, matchHistory } from "../history/match-history.ts";
import { formatCursor, readHistory, type SentHistory } from "../history/read-history.ts";
import type { Transaction } from "../log/transact.ts";
import type { Runtime } from "../runtime.ts";
import { assertNesting } from "./check-input.ts";
import { mapInSlices } from "../map-in-slices.ts";
import { type ContextFields, serveContext } from "./read-context.ts";
import { whenReady } from "./when-ready.ts";

/** `POST /context`: makes the caller's history the current branch, and answers with its context. */
export async function syncHistory(
  runtime: Runtime,
  id: string,
  request: SyncRequest,
  { signal }: CallOptions,
): Promise<Context | ContextPlan> {
  assertNesting(runtime, [request.system, request.tools, request.metadata], "system, tools or metadata");
  const sent = await readHistory(runtime, request);
  const applied = new WeakMap<Transaction, SentHistory>();
  /** Where the history ended when it was last applied. */
  let end: Leaf | undefined;

  const context = await whenReady(
    runtime,
    { id, create: true },
    { signal, maxWaitMs: request.maxWaitMs },
    {
      async advance(transaction, hasWaited) {
        if (!applied.has(transaction)) {
          const match = await matchHistory(transaction.reader, sent);
          // What others have appended during the wait stays on the branch. The answer leaves it out.
          if (!(hasWaited && end && (await holds(transaction, end)))) {
            if (
              !(await applyHistory(
                transaction,
                match,
                hasWaited ? { ...request, usage: undefined } : request,
              ))
            )
              return { blocked: true };
            end = transaction.decision.state.leaf;
          }
          applied.set(transaction, match.history);
        }
        await transaction.settle();
        return { blocked: mustWait(transaction.decision) };
      },
      async answer(transaction, waitedMs) {
        const history = applied.get(transaction);
        if (!history)
          throw new TurnfoldError(
            "busy",
            "This history leaves the current branch, where a compaction or a move is running",
          );
        const decision = await transaction.withPath();
        const fields = serveContext(decision, waitedMs);
        return fields instanceof TurnfoldError
          ? fields
          : replyTo(decision, { ...history, end: end! }, request, fields);
      },
    },
  );
  if (context instanceof TurnfoldError) throw context;
  return context;
}

async function holds(transaction: Transaction, { chain }: Leaf): Promise<boolean> {
  return (await transaction.withPath()).window.items.some(({ logged }) => logged.chain === chain);
}

/** Answers false, having recorded nothing of the history, if it cannot be followed until something ends. */
async function applyHistory(
  transaction: Transaction,
  { history, known, moveTo, echoed }: Match,
  request: SyncRequest,
): Promise<boolean> {
  const { decision, reader } = transaction;
  claimFormat(decision, request.format);
  if (decision.state.navigation) return false;
  if (moveTo !== undefined && !rebranch(await transaction.withPath(), await reader.pathTo(moveTo)))
    return false;
  if (echoed && !decision.state.run) carryCompaction(await transaction.withPath(), echoed);

  const added = await mapInSlices(history.messages.slice(known), ({ message, view, fingerprint }) => ({
    message,
    measured: { role: view.role, fingerprint, tokens: countView(view, decision.world.countText) },
  }));
  const reconfigure = (): void =>
    configure(decision, {
      ...request,
      leadingSystem: history.leadingSystem,
      maxOutputTokens: request.maxOutputTokens ?? null,
    });
  // Usage describes the previous call, so it is matched with the prompt and the model of that call.
  const isFirst = reader.state.entryCount === 0;
  if (isFirst) reconfigure();
  appendMessages(decision, added, {
    usage: request.usage ? readUsage(request.usage) : undefined,
    contextVersion: request.contextVersion,
  });
  if (!isFirst) reconfigure();
  return true;
}

function replyTo(
  decision: Decision,
  history: SentHistory & { end: Leaf },
  request: SyncRequest,
  fields: ContextFields,
): Context | ContextPlan {
  const { format, budget } = decision;
  const { leadingSystem, messages, origin, end } = history;
  const { items } = decision.window;
  const later = items.slice(items.findLastIndex(({ logged }) => logged.depth <= end.depth) + 1);
  const window = { ...decision.window, items: items.slice(0, items.length - later.length) };
  const sentAt = (depth: number): SentHistory["messages"][number] | undefined =>
    messages[depth - origin.depth - 1];
  const rendered = renderWindow(window, format, {
    keepsReasoning: budget.keepsReasoning,
    sentAt: (depth) => sentAt(depth)?.message,
  });

  const count = origin.count + history.length;
  // A cursor finds the caller's earlier messages by arithmetic, which a skipped placeholder would throw off.
  const skipped = history.length - messages.length;
  const gapless = skipped === 0 || (origin.count === 0 && (messages[0]?.index ?? skipped) === skipped);
  const tokens = fields.tokens - Math.floor(decision.gauge.ratio * sumTokens(later));
  const answer = { ...fields, tokens, cursor: gapless ? formatCursor({ ...end, count }) : undefined };
  if (request.reply !== "plan") return { messages: messagesOf(leadingSystem, rendered), ...answer };

  const indexAt = (depth: number): number =>
    leadingSystem.length + origin.count + (sentAt(depth)?.index ?? depth - origin.depth - 1);
  return { ...planOf(rendered, { length: leadingSystem.length + count, indexAt }), ...answer };
}
