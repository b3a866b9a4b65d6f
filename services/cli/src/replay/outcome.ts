import type { PolicyCounts } from "./policy.ts";

export const POLICY_NAMES = ["none", "pi", "turnfold"] as const;
export type PolicyName = (typeof POLICY_NAMES)[number];

/** One policy's figures, for one file or for all. Money is in dollars. */
export interface Outcome extends PolicyCounts {
  /** The agent's input, and the summarizer's input and output. */
  bill: number;
  /** The summarizer's part of `bill`. */
  summarizerBill: number;
  /** The agent's own output, which is not in `bill`. */
  outputBill: number;
  calls: number;
  meanContext: number;
  peakContext: number;
  callsOverWindow: number;
  summarizerCalls: number;
  /** Replies whose tool arguments hold a name that the earlier history has and the context lacks. */
  outOfViewCalls: number;
  outOfViewNames: number;
}

export type Outcomes = Record<PolicyName, Outcome>;

export function totalOf(files: readonly Outcomes[]): Outcomes {
  const total = (policy: PolicyName): Outcome => addUp(files.map((outcomes) => outcomes[policy]));
  return { none: total("none"), pi: total("pi"), turnfold: total("turnfold") };
}

function addUp(outcomes: readonly Outcome[]): Outcome {
  const sum = (field: keyof Outcome): number => outcomes.reduce((total, each) => total + each[field], 0);
  const tokensSent = outcomes.reduce((total, { meanContext, calls }) => total + meanContext * calls, 0);
  return {
    bill: sum("bill"),
    summarizerBill: sum("summarizerBill"),
    outputBill: sum("outputBill"),
    calls: sum("calls"),
    meanContext: Math.round(tokensSent / sum("calls")),
    peakContext: Math.max(...outcomes.map(({ peakContext }) => peakContext)),
    callsOverWindow: sum("callsOverWindow"),
    summarizerCalls: sum("summarizerCalls"),
    outOfViewCalls: sum("outOfViewCalls"),
    outOfViewNames: sum("outOfViewNames"),
    compactions: sum("compactions"),
    folds: sum("folds"),
    waits: sum("waits"),
  };
}
