/** The three input counts do not overlap. */
export interface CallUsage {
  input: number;
  cacheRead: number;
  cacheWrite: number;
  /** Includes reasoning. */
  output: number;
}

/** A model's answer. Filled in as the stream arrives, so that a broken one can still be billed for. */
export interface Completion {
  /** Whether any of it has arrived. */
  hasBegun: boolean;
  text: string;
  /** Reasoning that came apart from the text. */
  reasoning: string;
  calledTool: boolean;
  refused: boolean;
  /** Missing when the stream ended early. */
  ending?: Ending;
  usage?: CallUsage;
}

export type Ending = "finished" | "output_cap" | "window_full" | "filtered" | "tool_call" | "broken";

/** Gateways pass on the words of the provider behind them. The first match holds. */
const FINISH_REASONS: Array<[RegExp, Ending]> = [
  [/context|model_length/i, "window_full"],
  [/length|max_?(?:\w+_)?tokens|token_limit/i, "output_cap"],
  [/filter|refus|safety|recitation|sensitive|prohibited|blocklist|guardrail|spii/i, "filtered"],
  [/tool|function/i, "tool_call"],
  [/error|abort|insufficient|cancel|time_?out|pause|fail|incomplete/i, "broken"],
];

/** Servers have many words for a natural end, so one that names no trouble is taken for that. */
export const endingOf = (finishReason: string): Ending =>
  FINISH_REASONS.find(([words]) => words.test(finishReason))?.[1] ?? "finished";
