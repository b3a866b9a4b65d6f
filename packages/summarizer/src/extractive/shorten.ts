import { weightOf } from "./sentences.ts";

/** Cuts a line to about `maxWeight`, between words where it can, so that no name is left in part. */
export function shorten(text: string, maxWeight: number): string {
  const start = text.slice(0, maxWeight + 1);
  const weight = weightOf(start);
  if (weight <= maxWeight) return text;
  const head = start.slice(0, Math.floor((start.length * maxWeight) / weight));
  const gap = Math.max(...[" ", "，", "。", "、"].map((mark) => head.lastIndexOf(mark)));
  const kept = gap > head.length / 2 ? head.slice(0, gap) : head.replace(/[\ud800-\udbff]$/, "");
  return `${kept.replace(/[,;:.…]$/, "")}…`;
}
