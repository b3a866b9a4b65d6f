import type { ChangingMessage, ThreadState } from "../log/state.ts";

const TURNS_TO_SETTLE = 2;
/** A profile may change every few turns. Each time that it has settled too soon, it is watched this much longer. */
const RELAPSE_FACTOR = 4;
const MOST_WATCHED = 16;

export const volatilePositions = ({ changing }: ThreadState): number[] =>
  changing.flatMap(({ position, volatile }) => (volatile ? [position] : []));

/**
 * The watched messages after a request that extends the history. A message is volatile from its second change
 * until it has stayed the same for two of the user's turns. Steps within a turn do not count, because many
 * backends build a clock or a profile once a turn.
 */
export function changingAfter(
  changing: readonly ChangingMessage[],
  revised: readonly number[],
  isNewTurn: boolean,
): ChangingMessage[] {
  const known = changing.map((watched): ChangingMessage => {
    const { position, unchangedTurns, turnsToSettle } = watched;
    const hasSettled = unchangedTurns >= turnsToSettle;
    if (revised.includes(position)) {
      const longer = hasSettled ? turnsToSettle * RELAPSE_FACTOR : turnsToSettle;
      return { position, volatile: !hasSettled, unchangedTurns: 0, turnsToSettle: longer };
    }
    if (hasSettled || !isNewTurn) return watched;
    const volatile = watched.volatile && unchangedTurns + 1 < turnsToSettle;
    return { ...watched, volatile, unchangedTurns: unchangedTurns + 1 };
  });
  const fresh = revised
    .filter((position) => !changing.some((watched) => watched.position === position))
    .map((position) => ({ position, volatile: false, unchangedTurns: 0, turnsToSettle: TURNS_TO_SETTLE }));
  // A message that changed once and settled is forgotten first.
  const isSpent = ({ unchangedTurns, turnsToSettle }: ChangingMessage): number =>
    Number(turnsToSettle === TURNS_TO_SETTLE && unchangedTurns >= turnsToSettle);
  return [...known, ...fresh].sort((a, b) => isSpent(a) - isSpent(b)).slice(0, MOST_WATCHED);
}
