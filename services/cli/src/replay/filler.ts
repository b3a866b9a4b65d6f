/** Stands in for a model's summary: about `tokens` long, with no names in it, and different for each `serial`. */
export const filler = (tokens: number, serial: number): string =>
  `Summary ${serial}.${" word".repeat(Math.max(0, Math.round(tokens) - 4))}`;
