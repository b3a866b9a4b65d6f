import type { Sessions } from "@turnfold/client";
import { isCompaction, isMessage } from "@turnfold/core";
import { openTurnfold } from "@turnfold/embedded";
import { readUsage } from "@turnfold/formats";
import type { Entry, Message } from "@turnfold/protocol";
import { percentile } from "./harness/measure.ts";
import { estimateAsPi } from "./harness/pi-internals.ts";
import { type Figure, report } from "./harness/report.ts";
import { readPiCorpus, withoutUsage } from "./inputs/corpus-entries.ts";

/** Each side's distance from one recorded call's input tokens, in percent. */
interface CallError {
  turnfold: number;
  pi: number;
}

export async function run(): Promise<void> {
  await using sessions = await openTurnfold({
    memory: true,
    env: {},
    config: { compaction: { enabled: false } },
  });
  const figures: Figure[] = [];
  for (const usageIsSent of [true, false]) {
    const mode = usageIsSent ? "with usage" : "no usage";
    const bySession = new Map<string, CallError[]>();
    for (const [name, entries] of readPiCorpus()) {
      bySession.set(
        name,
        await errorsOf(sessions, `${mode} ${name}`, beforeFirstCompaction(entries), usageIsSent),
      );
    }
    bySession.set("all", [...bySession.values()].flat());
    for (const [name, errors] of bySession) {
      const at = (label: string, rank: number): Figure => ({
        what: `${mode}, ${name}, ${label} of ${errors.length} calls`,
        value: percentile(
          errors.map(({ turnfold }) => turnfold),
          rank,
        ),
        unit: "%",
        beside: {
          name: "Pi",
          value: percentile(
            errors.map(({ pi }) => pi),
            rank,
          ),
        },
      });
      figures.push(
        { ...at("median", 50), ...(usageIsSent && { target: { of: "value", atMost: 3 } }) },
        at("p90", 90),
      );
    }
  }
  report(
    [
      "contextTokens before each recorded model call, against the input tokens that the provider then reported.",
      "The files lack the system prompt and the tools, which both sides miss when they get no usage.",
    ],
    figures,
  );
}

/** After a recorded compaction, the recorded usage describes a context that the replay does not have. */
function beforeFirstCompaction(entries: readonly Entry[]): Message[] {
  const end = entries.findIndex(isCompaction);
  return entries
    .slice(0, end < 0 ? undefined : end)
    .filter(isMessage)
    .map(({ message }) => message);
}

async function errorsOf(
  sessions: Sessions,
  id: string,
  recorded: readonly Message[],
  usageIsSent: boolean,
): Promise<CallError[]> {
  const sent = usageIsSent ? recorded : recorded.map(withoutUsage);
  const errors: CallError[] = [];
  let contextTokens = 0;
  for (const [index, message] of sent.entries()) {
    const reported = readUsage(recorded[index]?.usage)?.input;
    if (reported) {
      const errorOf = (estimate: number): number => (100 * Math.abs(estimate - reported)) / reported;
      errors.push({ turnfold: errorOf(contextTokens), pi: errorOf(estimateAsPi(sent.slice(0, index))) });
    }
    ({ contextTokens } = await sessions.append(id, { format: "pi", messages: [message] }));
  }
  return errors;
}
