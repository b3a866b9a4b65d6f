import type { TokenBudget } from "@turnfold/summarizer";
import { assertTokensLeft, reserveDailyTokens } from "../daily-tokens.ts";
import { inBackground } from "../in-background.ts";
import type { SessionReader } from "../log/session-reader.ts";
import { report } from "../usage.ts";
import type { Attempt } from "./attempt.ts";
import { attemptName } from "./due-work.ts";

type AttemptPlace = Pick<Attempt, "reader" | "task" | "operationId">;

const LIMIT = "summarizerTokensPerDay";
/** Longer than the longest attempt. */
const KEEP_MS = 2 * 3_600_000;

/** What the attempt has reserved and not settled, for the worker that finds it dead. */
const unsettledGroup = ({ reader, task }: AttemptPlace): string =>
  `unsettled:${attemptName(reader.ref, task)}`;

/** The tenant's daily summarizer tokens, as one attempt draws on them. */
export function budgetOf(attempt: AttemptPlace): TokenBudget {
  const { reader, operationId } = attempt;
  const { runtime } = reader;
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
        async settle(spent) {
          await Promise.all([
            reservation.settle(spent),
            addUnsettled(-tokens),
            reportSpent(reader, operationId, spent),
          ]);
        },
      };
    },
  };
}

/** After an attempt, however it ended. Nobody knows what a dead worker's calls cost, so they count as reserved. */
export function closeBudget(attempt: AttemptPlace): Promise<void> {
  const { reader, operationId } = attempt;
  const { counters } = reader.runtime.store;
  const close = async (): Promise<void> => {
    const { tokens } = await counters.read(unsettledGroup(attempt));
    if (tokens === undefined) return;
    await counters.clear(unsettledGroup(attempt));
    await reportSpent(reader, operationId, tokens);
  };
  return inBackground(reader.runtime, "settling reserved tokens", close());
}

async function reportSpent(
  { runtime, ref }: SessionReader,
  compactionId: string,
  tokens: number,
): Promise<void> {
  const session = { tenant: ref.tenant, id: ref.id };
  if (tokens > 0) await report(runtime, { type: "tokens_spent", session, compactionId, tokens });
}
