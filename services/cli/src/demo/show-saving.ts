import { readConversationFile } from "@turnfold/formats";
import { formatCount } from "../format-count.ts";
import { comparePolicies } from "../replay/compare-policies.ts";
import { describeOutcomes } from "../replay/describe-report.ts";
import { recordingOf } from "../replay/recording.ts";
import { termsFor } from "../replay/terms.ts";
import { exampleSession } from "./example-session.ts";
import { heading } from "./heading.ts";

/** What `turnfold replay` says of the example. Pi's defaults need a larger window than the demo's. */
export async function showSaving(): Promise<void> {
  const recording = recordingOf(readConversationFile(JSON.stringify(exampleSession())));
  const terms = termsFor(recording, {});
  heading(
    `The same session's bill on ${terms.model}, with its window of ${formatCount(terms.contextWindow)}`,
  );
  console.log(describeOutcomes(await comparePolicies(recording, terms)).join("\n"));
  console.log("  `turnfold replay FILE` does this for your own conversations, and lists its assumptions.");
}
