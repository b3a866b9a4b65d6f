import { readConversationFile } from "@turnfold/formats";
import type { Message } from "@turnfold/protocol";
import { formatCount } from "../format-count.ts";
import { comparePolicies } from "../replay/compare-policies.ts";
import { describeOutcomes, describeSaving } from "../replay/describe-report.ts";
import type { Outcomes } from "../replay/outcome.ts";
import { recordingOf } from "../replay/recording.ts";
import { ASSUMED_MODEL, termsFor } from "../replay/terms.ts";
import { exampleSession } from "./example-session.ts";
import { heading } from "./heading.ts";

/** Pi's defaults need a larger window than the one that the demo's server is given. */
const WINDOW = 200_000;
const FURTHER_SERVICES = ["checkout", "marketplace", "payroll"];

function replay(messages: readonly Message[]): Promise<Outcomes> {
  const recording = recordingOf(readConversationFile(JSON.stringify(messages)));
  return comparePolicies(recording, termsFor(recording, { window: WINDOW }));
}

/** The example's work again, with another service's paths and new call ids. */
function repeatedIn(service: string): Message[] {
  const text = JSON.stringify(exampleSession().filter(({ role }) => role !== "system"));
  return JSON.parse(text.replaceAll("src/", `${service}/`).replaceAll('"call_', `"${service}_`)) as Message[];
}

/** What `turnfold replay` says of the example. Folding pays off over time, so a longer session is shown too. */
export async function showSaving(): Promise<void> {
  const session = exampleSession();
  heading(
    `The bill on ${ASSUMED_MODEL} with a window of ${formatCount(WINDOW)}, as \`turnfold replay\` works it out`,
  );
  const short = await replay(session);
  console.log(
    `  This session is short, at ${formatCount(short.none.peakContext)} tokens. ${describeSaving(short)}`,
  );
  console.log(`  If the agent goes on to migrate ${FURTHER_SERVICES.length} more services:\n`);
  console.log(
    describeOutcomes(await replay([...session, ...FURTHER_SERVICES.flatMap(repeatedIn)])).join("\n"),
  );
}
