const exact = new Intl.NumberFormat("en-US", { maximumFractionDigits: 0 });
const short = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 3 });
const money = new Intl.NumberFormat("en-US", {
  style: "currency",
  currency: "USD",
  minimumSignificantDigits: 2,
  maximumSignificantDigits: 2,
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
  roundingPriority: "morePrecision",
});

export const exactNumber = (value: number): string => exact.format(value);

export const shortNumber = (value: number): string => short.format(value).replace("K", "k");

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${exactNumber(count)} ${count === 1 ? one : many}`;

export const percent = (part: number, whole: number): string => `${Math.round((100 * part) / whole)}%`;

/** "98.2k → 21.4k", or the first figure alone where the second was never recorded. */
export const tokenChange = (before: number, after: number | undefined): string =>
  after === undefined ? `from ${shortNumber(before)}` : `${shortNumber(before)} → ${shortNumber(after)}`;

/** Cents alone would show a short session as free. */
export const dollars = (amount: number): string => money.format(amount);
