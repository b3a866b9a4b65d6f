import { stableValue } from "./json.ts";

/**
 * The changes that leave the tools and options as all of them do. Of equal changes the last decides, and the first
 * may define a tool that those between refer to. So a tool that is switched on and off does not make the list grow.
 */
export function lastingChanges<Change>(
  changes: readonly Change[],
  valueOf: (change: Change) => unknown,
): Change[] {
  const places = Map.groupBy(changes.keys(), (index) =>
    JSON.stringify(stableValue(valueOf(changes[index]!))),
  );
  const kept = new Set(places.values().flatMap((equal) => [equal[0], equal.at(-1)]));
  return changes.filter((_, index) => kept.has(index));
}

/** Puts `bridge` between the changes that the provider refuses in a row. */
export function keptApart<Change>(
  changes: readonly Change[],
  mustBeApart: (change: Change) => boolean,
  bridge: Change,
): Change[] {
  return changes.flatMap((change, index) =>
    index > 0 && mustBeApart(change) && mustBeApart(changes[index - 1]!) ? [bridge, change] : [change],
  );
}
