import { useState } from "react";

/** Follows a value, but stays with the earlier one while `shouldHold` says so, or until it is released. */
export function useHeld<Value>(
  value: Value,
  shouldHold: (held: Value) => boolean,
): [shown: Value, release: () => void] {
  const [held, setHeld] = useState(value);
  const shown = shouldHold(held) ? held : value;
  if (shown !== held) setHeld(shown);
  return [shown, () => setHeld(value)];
}
