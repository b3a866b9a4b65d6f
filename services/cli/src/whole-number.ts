import { InvalidArgumentError } from "commander";

/** A parser for an option's value. Unlike `parseInt`, it refuses "128k" rather than reading it as 128. */
export function wholeNumber(least: number, most?: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= least && value <= (most ?? Number.MAX_SAFE_INTEGER)) return value;
    const range = most === undefined ? `of at least ${least}` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`It must be a whole number ${range}, in digits alone.`);
  };
}
