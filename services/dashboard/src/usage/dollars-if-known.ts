import { dollars } from "../text/quantities.ts";

export const dollarsIfKnown = (amount: number | null): string =>
  amount === null ? "unknown" : dollars(amount);
