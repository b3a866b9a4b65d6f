import { priceCall, priceUnchangedCall, Thread, threadServing } from "@turnfold/core";
import { readBilledUsage } from "@turnfold/formats";
import { loadSession } from "../log/load-session.ts";
import type { Runtime } from "../runtime.ts";

export interface EndedCall {
  model: string | undefined;
  /** As the provider sent it. */
  usage: object;
  /** The context that it was made from, if that was Turnfold's. */
  context?: { sessionId: string; version: number };
}

/** Adds a call to its day now. Its session hears of it only with the next request, and there may be none. */
export async function meterCall(runtime: Runtime, { model, usage, context }: EndedCall): Promise<void> {
  const { tenant, cache, deps, meter } = runtime;
  const billed = readBilledUsage(usage);
  if (!billed) return;
  const session =
    context &&
    (cache.get({ tenant, id: context.sessionId }) ??
      (await loadSession(runtime, context.sessionId).catch(() => undefined)));
  const served = session && threadServing(session.state, context.version);
  if (!served) return meter.add(runtime, model, priceUnchangedCall({ usage: billed, model }, deps));
  const thread = new Thread({ state: session.state, pathTo: () => undefined }, deps, served.id);
  const isStale = context.version < served.viewChangedAt;
  meter.add(runtime, model, priceCall(thread, { usage: billed, model, isStale }).tally);
}
