/** The leading items whose costs add up to no more than the budget. */
export function takeWithin<Item>(
  items: Iterable<Item>,
  budget: number,
  costOf: (item: Item) => number,
): Item[] {
  const taken: Item[] = [];
  let left = budget;
  for (const item of items) {
    left -= costOf(item);
    if (left < 0) break;
    taken.push(item);
  }
  return taken;
}
