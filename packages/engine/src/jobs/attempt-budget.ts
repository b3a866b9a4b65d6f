import { addTallies, type BilledTokens, microdollarsFor, tallyOfCall, tariffOf } from "@turnfold/core";
import type { TokenBudget } from "@turnfold/summarizer";
import { assertTokensLeft, reserveDailyTokens } from "../daily-tokens.ts";
import { inBackground } from "../in-background.ts";
import { report } from "../usage/totals.ts";
import type { Attempt } from "./attempt.ts";
import { attemptName } from "./due-work.ts";

export type AttemptPlace = Pick<Attempt, "reader" | "task" | "operationId" | "spent">;

const LIMIT = "summarizerTokensPerDay";
/** Longer than the longest attempt. */
const KEEP_MS = 2 * 3_600_000;

/** What the attempt has reserved and not settled, for the worker that finds it dead. */
const unsettledGroup = ({ reader, task }: AttemptPlace): string =>
  `unsettled:${attemptName(reader.ref, task)}:${reader.ref.tenant}`;

/** The tenant's daily summarizer tokens, as one attempt draws on them. */
export function budgetOf(attempt: AttemptPlace): TokenBudget {
  const { runtime } = attempt.reader;
  const addUnsettled = (tokens: number): Promise<void> =>
    inBackground(
      runtime,
      "noting reserved tokens",
      runtime.store.counters.add(unsettledGroup(attempt), { tokens }, KEEP_MS),
    );
  return {
    assertLeft: (tokens) => assertTokensLeft(runtime, LIMIT, tokens),
    async reserve(tokens) {
      const reservation = await reserveDailyTokens(runtime, LIMIT, tokens);
      await addUnsettled(tokens);
      return {
        async settle(spent, usage) {
          await Promise.all([
            reservation.settle(spent),
            addUnsettled(-tokens),
            reportSpent(attempt, spent, usage),
          ]);
        },
      };
    },
  };
}

/** After an attempt, however it ended. Nobody knows what a dead worker's calls cost, so they count as reserved. */
export function closeBudget(attempt: AttemptPlace): Promise<void> {
  const { reader } = attempt;
  const { counters } = reader.runtime.store;
  const close = async (): Promise<void> => {
    const { tokens } = await counters.read(unsettledGroup(attempt));
    if (tokens === undefined) return;
    await counters.clear(unsettledGroup(attempt));
    await reportSpent(attempt, tokens);
  };
  return inBackground(reader.runtime, "settling reserved tokens", close());
}

/** Tokens of a call that gave no usage count as input. */
async function reportSpent(
  attempt: AttemptPlace,
  tokens: number,
  usage: BilledTokens = { input: tokens, cacheRead: 0, cacheWrite: 0, output: 0 },
): Promise<void> {
  if (tokens <= 0) return;
  const { runtime, ref } = attempt.reader;
  const model = runtime.summarizer?.model;
  const tariff = tariffOf(
    model === undefined ? undefined : runtime.deps.modelFacts(model),
    runtime.summarizerPrices,
  );
  const tally = tallyOfCall("summarizer", usage, microdollarsFor(tariff, usage));
  attempt.spent = addTallies(attempt.spent ?? {}, tally);
  runtime.meter.add(runtime, model, tally);
  const session = { tenant: ref.tenant, id: ref.id };
  await report(runtime, { type: "tokens_spent", session, compactionId: attempt.operationId, tokens });
}
