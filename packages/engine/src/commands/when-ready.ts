import { hookAgreed } from "@turnfold/core";
import type { CallOptions } from "@turnfold/protocol";
import { isSummarizerDown, noteVainWait } from "../jobs/breaker.ts";
import { type Target, type Transaction, transact } from "../log/transact.ts";
import type { Runtime } from "../runtime.ts";
import { degrade } from "../summaries/degrade.ts";
import { report } from "../usage.ts";
import { awaitEnd, type Operation } from "./await-end.ts";

export interface Patience extends CallOptions {
  maxWaitMs?: number | undefined;
}

export interface WaitingCommand<Answer> {
  /** Does what it can, and says whether it must wait for what is running. It is run again after each wait. */
  advance(transaction: Transaction, hasWaited: boolean): Promise<{ blocked: boolean }>;
  /** Called when nothing blocks, or when the time is up and the block remains. */
  answer(transaction: Transaction, waitedMs: number): Promise<Answer> | Answer;
}

/** Waits for the running compaction up to `maxWaitMs`, and then, where the machine allows it, degrades it. */
export async function whenReady<Answer>(
  runtime: Runtime,
  target: Target,
  patience: Patience,
  command: WaitingCommand<Answer>,
): Promise<Answer> {
  let waitedMs = 0;
  let timeIsUp = false;
  for (let hasWaited = false; ; hasWaited = true) {
    type Step = { answer: Answer } | { operation: Operation; remainingMs: number };
    const step = await transact(runtime, target, async (transaction): Promise<Step> => {
      const { decision, reader } = transaction;
      for (let again = hasWaited; (await command.advance(transaction, again)).blocked; again = true) {
        const maxWaitMs = patience.maxWaitMs ?? decision.budget.maxWaitMs;
        const expired = timeIsUp || waitedMs >= maxWaitMs;
        const mayDegrade =
          decision.ask({ type: "expireWait", hookAgreed: hookAgreed(decision) }) === "degrade";
        if (mayDegrade && expired) {
          await noteVainWait(runtime, decision.budget, waitedMs);
          await degrade(transaction, `No summary came within ${maxWaitMs} ms`);
        } else if (mayDegrade && (await isSummarizerDown(runtime, decision.budget)))
          await degrade(transaction, "The summarizer is down");
        else if (expired) break;
        else
          return {
            operation: { id: (decision.state.run ?? decision.state.navigation)!.id, reader },
            remainingMs: maxWaitMs - waitedMs,
          };
      }
      return { answer: await command.answer(transaction, waitedMs) };
    });
    if ("answer" in step) {
      if (hasWaited)
        await report(runtime, {
          type: "waited",
          session: { tenant: runtime.tenant, id: target.id },
          waitedMs,
        });
      return step.answer;
    }
    const startedAt = performance.now();
    timeIsUp = (await awaitEnd(step.operation, step.remainingMs, patience.signal)) === undefined;
    waitedMs += Math.ceil(performance.now() - startedAt);
    // A session that is deleted during the wait must not be created again.
    target = { id: target.id, incarnation: step.operation.reader.ref.incarnation, mostlyReads: true };
  }
}
