import { InvalidArgumentError } from "commander";

/** A parser for an option's value, such as 0.1 or 1.25. */
export function multiple(text: string): number {
  if (/^\d{0,6}\.?\d{1,9}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a multiple of the input price, such as 0.1 or 1.25.");
}
