import { oneLine } from "../span/one-line.ts";
import type { LaterUse } from "./later-use.ts";

/** `listing` is a file or a search, which can be had again. `report` is another agent's findings. */
export type OutputKind = "listing" | "command" | "failure" | "record" | "report";

/** An output of up to `whole` characters is quoted whole, and a longer one gets `part`. */
const ALLOWANCES: Record<OutputKind, { whole: number; part: number }> = {
  listing: { whole: 140, part: 120 },
  command: { whole: 240, part: 200 },
  failure: { whole: 360, part: 320 },
  record: { whole: 500, part: 400 },
  report: { whole: 1400, part: 1200 },
};
const LINE_CHARACTERS = 180;
const SEPARATOR = " | ";

const TALLY =
  /\b\d+ (?:tests? |files? )?(?:passed|passing|failed|failing|errors?|warnings?|problems?|issues?|changed)\b|^(?:Tests?|test result):|^Ran \d+|^\[[\w/.-]+ (?:\(root-commit\) )?[\da-f]{7,}\]|\bcoverage:/i;
const ERROR =
  /(?:error|exception|panic|fatal)\b(?: \w+)?[:[]|^(?:--- )?FAIL\b|\b(?:denied|cannot|can't|could not|not found|no such|timed out|undefined|failed|expected)\b|\.\w+:\d+:\d+: |错误|失败|异常/i;
const PASS = /^(?:ok |--- PASS|PASS |[✓✔√] )|(?: \.\.\. ok| PASSED(?: \[ ?\d+%\])?)$/;
/** Package managers echo their scripts, and the call's line says already that it failed. */
const ROUTINE =
  /^> |^FAIL(?:$| \S+ [\d.]+s$)|^(?:Command exited with code|Exit code:?|exit status) \d+$|\[no test files\]$/;

/** A short output whole. Of a long one: its tallies, its errors, and the lines that the agent went on to use. */
export function quoteOutput(
  lines: readonly string[],
  kind: OutputKind,
  position: number,
  laterUse: LaterUse,
): string {
  const { whole, part } = ALLOWANCES[kind];
  const all = lines.join(SEPARATOR);
  if (all.length <= whole) return oneLine(all, whole);
  const passes = lines.filter((line) => PASS.test(line)).length;
  const tally = kind !== "listing" && passes > 1 ? [`(${passes} lines of passes)`] : [];

  const ranked = lines
    .map((line, index) => {
      const start = line.slice(0, LINE_CHARACTERS);
      const names =
        kind === "listing"
          ? laterUse.namesDiscussedFrom(start, position)
          : laterUse.namesTakenFrom(start, position);
      return { line, index, names, worth: worthOf(lines, index, kind) };
    })
    .filter(({ worth, names }) => worth + names.length > 0)
    .sort((a, b) => b.worth + Math.min(b.names.length, 2) - a.worth - Math.min(a.names.length, 2));
  const chosen = new Map<string, number>();
  const quotedNames = new Set<string>();
  let left = part;
  for (const { line, index, names, worth } of ranked) {
    if (left < 30) break;
    if (worth === 0 && names.every((name) => quotedNames.has(name))) continue;
    const text = oneLine(line, Math.min(part, lines.length < 3 ? part : LINE_CHARACTERS));
    if (text.length > left || chosen.has(text)) continue;
    chosen.set(text, index);
    for (const name of names) quotedNames.add(name);
    left -= text.length + SEPARATOR.length;
  }
  const quoted = [...chosen]
    .sort(([, a], [, b]) => a - b)
    .map(([text, index], at, sorted) => (index === (sorted[at - 1]?.[1] ?? -1) + 1 ? text : `…${text}`));
  return [...tally, ...quoted].join(SEPARATOR);
}

function worthOf(lines: readonly string[], index: number, kind: OutputKind): number {
  if (kind === "listing") return 0;
  if (kind === "record") return 0.5;
  const [before = "", line = ""] = [lines[index - 1], lines[index]].map((text) =>
    text?.slice(0, 2 * LINE_CHARACTERS),
  );
  if (kind === "report") return /^(?:#|\*\*|\d+\. )/.test(line) ? 1.5 : 0.5;
  if (TALLY.test(line)) return 6;
  if (PASS.test(line) || ROUTINE.test(line)) return 0;
  if (ERROR.test(line)) return 4;
  // The line after an error's often gives its reason.
  if (ERROR.test(before) && !ROUTINE.test(before)) return 2.5;
  return index === 0 || index === lines.length - 1 ? 0.5 : 0;
}
