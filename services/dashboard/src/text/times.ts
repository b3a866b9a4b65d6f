const UNITS = [
  ["d", 86_400_000],
  ["h", 3_600_000],
  ["min", 60_000],
  ["s", 1000],
] as const;

const clock = new Intl.DateTimeFormat("en-US", { timeStyle: "medium", hourCycle: "h23" });
const day = new Intl.DateTimeFormat("en-US", { month: "short", day: "numeric" });
const full = new Intl.DateTimeFormat("en-US", { dateStyle: "medium", timeStyle: "medium", hourCycle: "h23" });

export function duration(ms: number): string {
  const [unit, size] = UNITS.find(([, unitMs]) => ms >= unitMs) ?? ["ms", 1];
  const amount = ms / size;
  return `${unit === "s" && amount < 10 ? amount.toFixed(1) : Math.floor(amount)} ${unit}`;
}

export const ago = (at: number, now: number): string =>
  now - at < 10_000 ? "just now" : `${duration(now - at)} ago`;

export const clockTime = (at: number): string => clock.format(at);

export const dayAndTime = (at: number): string => `${day.format(at)} ${clockTime(at).slice(0, 5)}`;

export const fullTime = (at: number): string => full.format(at);
