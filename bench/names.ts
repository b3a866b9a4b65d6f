import { countView } from "@turnfold/core";
import { countText } from "@turnfold/formats";
import { createExtractiveSummarizer, type Summarizer } from "@turnfold/summarizer";
import { hasCorpus } from "@turnfold/test/corpus";
import { shows } from "./names/identifiers.ts";
import { ENTRIES_AHEAD, neededNames, type Counting } from "./names/needed-names.ts";
import { readRecordedSessions, type Compaction, type RecordedSession } from "./names/recorded-session.ts";
import { compactAt, replay } from "./names/replay.ts";

const WINDOWS = [6, 8, 10, 12, 16, 20, 24, 32, 48, 64, 100, 128, 200].map((thousands) => thousands * 1000);
/** Each session is replayed at the largest windows that it overflows. */
const WINDOWS_PER_SESSION = 5;
const BODY_TOKENS = 1200;
/** The ledger's weights were set on these. The others' ledgers were only read, to find noise. */
const TUNED_ON = new Set([
  "pi-refactor-v1.jsonl",
  "openai-responses-go.json",
  "openai-chat-airline.json",
  "openai-chat-chinese.json",
]);

/** Takes the room that a model's sections would, and holds no name. */
const namelessSummarizer: Summarizer = {
  method: "model",
  summarize: async ({ targetTokens }) => ({
    method: "model",
    body: `## Goal\n${" word".repeat(Math.min(BODY_TOKENS, targetTokens))}`,
  }),
};

/** For each name that was needed, whether the summary had it. */
type Outcomes = boolean[];

interface Measurement {
  compactions: number;
  overBudget: number;
  ledger: Outcomes;
  chains: Outcomes;
  notSeenAgain: Outcomes;
  extractive: Outcomes;
}

export async function run(): Promise<void> {
  if (!hasCorpus) {
    console.log("Names: skipped, because TURNFOLD_CORPUS names no folder.");
    return;
  }
  console.log(
    [
      `Names: of the identifiers that the agent writes in the ${ENTRIES_AHEAD} entries after a compaction, and that`,
      "only the summarized part had shown it, the share in the summary. Exact strings, not understanding.",
      `ledger: beside a body with no names, of ${BODY_TOKENS} tokens or the engine's target if that is less.`,
      "chains: the same summaries, where `store.openLog` has to be there whole.",
      "not seen again: the same, without the names that a later result showed again before they were used.",
      "extractive: beside the extractive body.",
    ].join("\n"),
  );
  const sessions = readRecordedSessions();
  const rows: Record<string, object> = {};
  const [tuned, heldOut]: [Measurement[], Measurement[]] = [[], []];
  for (const [name, session] of sessions) {
    const windows = windowsFor(session);
    const measurements: Measurement[] = [];
    for (const window of windows) measurements.push(await measure(session, window));
    (TUNED_ON.has(name) ? tuned : heldOut).push(...measurements);
    rows[name] = {
      ...row(measurements),
      windows: windows.map((window) => `${window / 1000}k`).join(" "),
      tuned: TUNED_ON.has(name),
    };
  }
  console.table({ ...rows, "held out": row(heldOut), all: row([...tuned, ...heldOut]) });
  for (const [name, session] of sessions) {
    if (session.compactions.length > 0) await printBesideRecorded(name, session);
  }
}

function windowsFor({ views }: RecordedSession): number[] {
  const tokens = views.reduce((sum, view) => sum + countView(view, countText), 0);
  return WINDOWS.filter((window) => window < tokens * 1.2).slice(-WINDOWS_PER_SESSION);
}

async function measure(session: RecordedSession, window: number): Promise<Measurement> {
  const nameless = await replay(session, window, namelessSummarizer);
  const extractive = await replay(session, window, createExtractiveSummarizer(countText));
  const budget = Math.min(6000, window / 8);
  return {
    compactions: nameless.length,
    overBudget: [...nameless, ...extractive].filter(({ summary }) => countText(summary) > budget).length,
    ledger: outcomes(session, nameless),
    chains: outcomes(session, nameless, { wholeChains: true }),
    notSeenAgain: outcomes(session, nameless, { notSeenAgain: true }),
    extractive: outcomes(session, extractive),
  };
}

function outcomes(
  { views }: RecordedSession,
  compactions: readonly Compaction[],
  counting: Counting = {},
): Outcomes {
  return compactions.flatMap((compaction) =>
    neededNames(views, compaction, counting).map((name) => shows(compaction.summary, name)),
  );
}

const share = (found: Outcomes): string =>
  found.length === 0 ? "-" : `${((100 * found.filter(Boolean).length) / found.length).toFixed(1)}%`;

function row(measurements: readonly Measurement[]): object {
  const ledger = measurements.flatMap((each) => each.ledger);
  return {
    compactions: measurements.reduce((sum, each) => sum + each.compactions, 0),
    "over budget": measurements.reduce((sum, each) => sum + each.overBudget, 0),
    names: ledger.length,
    ledger: share(ledger),
    chains: share(measurements.flatMap((each) => each.chains)),
    "not seen again": share(measurements.flatMap((each) => each.notSeenAgain)),
    extractive: share(measurements.flatMap((each) => each.extractive)),
  };
}

async function printBesideRecorded(name: string, session: RecordedSession): Promise<void> {
  const ours = await compactAt(session, session.compactions, namelessSummarizer);
  const describe = (compactions: readonly Compaction[]): object => {
    const found = outcomes(session, compactions);
    const tokens = compactions.map(({ summary }) => countText(summary)).join(", ");
    const unseen = outcomes(session, compactions, { notSeenAgain: true });
    return {
      names: found.length,
      kept: share(found),
      "not seen again": unseen.length,
      "kept of those": share(unseen),
      "summary tokens": tokens,
    };
  };
  console.log(`\nAt the ${ours.length} compactions recorded in ${name}`);
  console.table({ "Pi's own summaries": describe(session.compactions), Turnfold: describe(ours) });
}

if (import.meta.main) await run();
