import { oneLine } from "../span/one-line.ts";
import { type Excerpts, SEPARATOR } from "./excerpts.ts";
import { isDocument } from "./read-prose.ts";
import { statementsIn } from "./read-statements.ts";

/** `listing` is a file or a search, which can be had again. `report` is another agent's findings. */
export type OutputKind = "listing" | "command" | "failure" | "record" | "report";

/** An output of up to `whole` characters is quoted whole. A longer one gets that and a `share` of itself, up to `most`. */
const ALLOWANCES: Record<OutputKind, { whole: number; share: number; most: number; minWorth: number }> = {
  listing: { whole: 140, share: 0.016, most: 320, minWorth: 2.2 },
  command: { whole: 210, share: 0.005, most: 260, minWorth: 1.5 },
  failure: { whole: 360, share: 0.06, most: 640, minWorth: 1.5 },
  record: { whole: 500, share: 0.02, most: 700, minWorth: 0 },
  report: { whole: 1400, share: 0.05, most: 2000, minWorth: 0 },
};
/** A document says more in a line than code does. */
const DOCUMENT_FACTOR = 2.8;
const JUDGED_CHARACTERS = 360;

const TALLY =
  /\b\d+ (?:tests? |files? )?(?:passed|passing|failed|failing|errors?|warnings?|problems?|issues?|changed)\b|^(?:Tests?|test result):|^Ran \d+|^\[[\w/.-]+ (?:\(root-commit\) )?[\da-f]{7,}\]|\bcoverage:/i;
const ERROR =
  /(?:error|exception|panic|fatal)\b(?: \w+)?[:[]|^(?:--- )?FAIL\b|\b(?:denied|cannot|can't|could not|not found|no such|timed out|undefined|failed|expected)\b|\.\w+:\d+:\d+:? |^[!×✖⚠^] |\bwarning\b[:[]|^\d+:\d+ (?:error|warning) |错误|失败|异常/i;
const PASS = /^(?:ok |--- PASS|PASS |[✓✔√] )|(?: \.\.\. ok| PASSED(?: \[ ?\d+%\])?)$/;
/** Package managers echo their scripts, and the call's line says already that it failed. */
const ROUTINE =
  /^> |^(?:create|delete) mode \d|^\d+ │|^npm (?:error|ERR!) (?:code \d|path|workspace|location|command|Lifecycle)|^FAIL(?:$| \S+ [\d.]+s$)|^(?:Command exited with code|Exit code:?|exit status) \d+$|\[no test files\]$/;

/** A short output whole. Of a long one: its tallies and errors, or what a file says, and what the agent went on to use. */
export function quoteOutput(
  lines: readonly string[],
  kind: OutputKind,
  position: number,
  excerpts: Excerpts,
): string {
  const { whole, share, most, minWorth } = ALLOWANCES[kind];
  const filled = lines.filter((line) => /[\p{L}\p{N}]/u.test(line));
  const all = filled.join(SEPARATOR);
  if (!all && kind === "listing") return "(no text)";
  if (all.length <= whole) return oneLine(all, whole);
  const characters = Math.min(most, whole + all.length * share);
  if (kind === "listing" || kind === "report") {
    const read = statementsIn(lines);
    const factor = kind === "listing" && isDocument(read) ? DOCUMENT_FACTOR : 1;
    const excerpt = excerpts.choose(excerpts.unquoted(read), position, {
      characters: characters * factor,
      minWorth,
    });
    // A list of paths has no statements, but its start shows what was found.
    return (
      excerpt || (/^\S+$/.test(filled[0]!) ? `${oneLine(filled[0]!, whole)} … (${filled.length} lines)` : "")
    );
  }

  const statements = filled
    .map((text, index) => ({ text, worth: kind === "record" ? 0.5 : worthOf(filled, index) }))
    .filter(({ worth }) => worth >= 0);
  const passes = filled.filter((line) => PASS.test(line)).length;
  return [
    passes > 1 && `(${passes} lines of passes)`,
    excerpts.choose(statements, position, { characters, minWorth }),
  ]
    .filter(Boolean)
    .join(SEPARATOR);
}

/** Below zero for a line that is never quoted. */
function worthOf(lines: readonly string[], index: number): number {
  const [before = "", line = ""] = [lines[index - 1], lines[index]].map((text) =>
    text?.slice(0, JUDGED_CHARACTERS),
  );
  if (TALLY.test(line)) return 9;
  if (PASS.test(line) || ROUTINE.test(line)) return -1;
  if (ERROR.test(line)) return 6;
  // The line after an error's often gives its reason.
  if (ERROR.test(before) && !ROUTINE.test(before)) return 3;
  return index === 0 || index === lines.length - 1 ? 1.5 : 0;
}
