import { Readable } from "node:stream";

/** Each holds about a page of its log. */
const CONCURRENCY = 32;

/** Starts the work on the items in their order, and pulls no more of them than it has room for. */
export function atOnce<Item>(items: AsyncIterable<Item>, work: (item: Item) => Promise<void>): Promise<void> {
  return Readable.from(items).forEach((item: Item) => work(item), { concurrency: CONCURRENCY });
}
