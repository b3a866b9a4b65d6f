import { fileError } from "../file-error.ts";
import { formatCount } from "../format-count.ts";
import { type ConfigOptions, loadConfig } from "../load-config.ts";
import { readInput } from "../read-input.ts";
import { showStatusLine } from "../status-line.ts";
import { ASSUMPTIONS, assumptionsFor } from "./assumptions.ts";
import { comparePolicies } from "./compare-policies.ts";
import { describeReport } from "./describe-report.ts";
import { type Outcomes, totalOf } from "./outcome.ts";
import { recordingOf } from "./recording.ts";
import { type Terms, termsFor, type TermsOptions } from "./terms.ts";

export interface ReplayOptions extends ConfigOptions, TermsOptions {
  json?: true;
  format?: string;
}

export interface FileReport extends Pick<Terms, "model" | "contextWindow" | "prices" | "priceStep"> {
  file: string;
  assumptions: string[];
  policies: Outcomes;
}

export interface ReplayReport {
  files: FileReport[];
  total: Outcomes;
  assumptions: readonly string[];
}

export async function replay(paths: string[], options: ReplayOptions): Promise<void> {
  const { config } = await loadConfig(options);
  const files: FileReport[] = [];
  for (const [index, file] of paths.entries()) {
    const recording = recordingOf(await readInput(file, options.format));
    if (recording.calls.length === 0) throw new Error(`${file}: it holds no reply of a model to replay`);
    const terms = termsFor(recording, options, config);
    const label = `Replaying file ${index + 1} of ${paths.length}`;
    if (!process.stderr.isTTY) console.error(`${label}: ${file}`);
    const policies = await comparePolicies(recording, terms, (done) =>
      showStatusLine(`${label}: call ${formatCount(done)} of ${formatCount(recording.calls.length)}`),
    )
      .catch((error: unknown) => Promise.reject(fileError(file, error)))
      .finally(() => showStatusLine(""));
    const { model, contextWindow, prices, priceStep } = terms;
    const assumptions = assumptionsFor(recording, terms);
    files.push({ file, model, contextWindow, prices, priceStep, assumptions, policies });
  }
  const report = { files, total: totalOf(files.map(({ policies }) => policies)), assumptions: ASSUMPTIONS };
  console.log(options.json ? JSON.stringify(report, undefined, 2) : describeReport(report));
}
