import { type Decision, isOverLimit, messagesOf, mustWait, renderWindow, warningsOf } from "@turnfold/core";
import { type Context, TurnfoldError } from "@turnfold/protocol";
import type { Runtime } from "../runtime.ts";
import { type Patience, whenReady } from "./when-ready.ts";

export type ContextFields = Omit<Context, "messages">;

/**
 * All of a context but its messages. `cannot_fit` is returned and not thrown, so that the write which found it
 * is still stored.
 */
export function serveContext(decision: Decision, waitedMs: number): ContextFields | TurnfoldError {
  const warnings = warningsOf(decision);
  if (warnings instanceof TurnfoldError) return warnings;
  if (!decision.state.reset.served) decision.record({ type: "context_served" });
  const { config, totals, version } = decision.state;
  return {
    ...(config.system && { system: config.system.value }),
    tokens: decision.gauge.tokens,
    version,
    compacted: totals.compactionId !== null,
    degraded: totals.degraded,
    overLimit: isOverLimit(decision) || mustWait(decision),
    waitedMs,
    warnings,
  };
}

export async function readContext(runtime: Runtime, id: string, patience: Patience): Promise<Context> {
  const context = await whenReady(runtime, { id, mostlyReads: true }, patience, {
    async advance(transaction) {
      await transaction.settle();
      return { blocked: mustWait(transaction.decision) };
    },
    async answer(transaction, waitedMs) {
      const decision = await transaction.withPath();
      const fields = serveContext(decision, waitedMs);
      if (fields instanceof TurnfoldError) return fields;
      const { window, format, budget, state } = decision;
      return {
        messages: messagesOf(
          state.config.leadingSystem?.value ?? window.system,
          renderWindow(window, format, budget),
        ),
        ...fields,
      };
    },
  });
  if (context instanceof TurnfoldError) throw context;
  return context;
}
