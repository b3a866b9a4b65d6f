export interface Offer<Group> {
  group: Group;
  value: number;
  cost: number;
}

/**
 * Best value for cost first, where a group's heading costs too. The heading is charged to as many of the
 * group's best items as give the highest rate, so a lone name has to be good to open a group.
 */
export function byWorth<Item extends Offer<unknown>>(
  items: readonly Item[],
  headingCost: (group: Item["group"]) => number,
): Item[] {
  const rateOf = ({ value, cost }: Item): number => value / cost;
  const sorted = items.toSorted((a, b) => rateOf(b) - rateOf(a));
  const bestRates = new Map<unknown, number>();
  for (const [group, members] of Map.groupBy(sorted, (item) => item.group)) {
    let [value, cost, best] = [0, headingCost(group), 0];
    for (const member of members) best = Math.max(best, (value += member.value) / (cost += member.cost));
    bestRates.set(group, best);
  }
  const worthOf = (item: Item): number => Math.min(rateOf(item), bestRates.get(item.group) ?? 0);
  return sorted.sort((a, b) => worthOf(b) - worthOf(a));
}
