/** What a session has learned about how its provider counts: `reported ≈ overhead + ratio × counted`. */
export interface Calibration {
  /** Sums over the samples so far. */
  reported: number;
  counted: number;
  /** Tokens that the provider counts and we never see, such as a system prompt that was not passed in. */
  overhead: number;
  /** The newest valid usage, with our own count of the same context. */
  anchor?: Sample;
}

export interface Sample {
  reported: number;
  counted: number;
  /** The log position of the last message that both counts cover. */
  position: number;
}

export const UNCALIBRATED: Calibration = { reported: 0, counted: 0, overhead: 0 };

/** Other vendors' tokenizers make more tokens of the same text, and counting too few is the costly mistake. */
export const FOREIGN_MODEL_RATIO = 1.35;
const PRIOR_WEIGHT_TOKENS = 500;
const MEMORY_TOKENS = 100_000;
export const RATIO_RANGE = { least: 0.5, most: 3 };
/** In a context this small, a gap between the two counts is unseen text, not a different tokenizer. */
const SMALL_CONTEXT_TOKENS = 2000;

export function ratioOf(calibration: Calibration, prior: number): number {
  const ratio =
    (prior * PRIOR_WEIGHT_TOKENS + calibration.reported) / (PRIOR_WEIGHT_TOKENS + calibration.counted);
  return Math.min(RATIO_RANGE.most, Math.max(RATIO_RANGE.least, ratio));
}

export function calibrate(calibration: Calibration, sample: Sample, prior: number): Calibration {
  const { anchor, overhead } = calibration;
  if (!anchor && sample.counted <= SMALL_CONTEXT_TOKENS) {
    const unseen = Math.round(sample.reported - ratioOf(calibration, prior) * sample.counted);
    return { ...calibration, overhead: Math.max(0, unseen), anchor: sample };
  }
  const since = anchor ?? { reported: overhead, counted: 0 };
  if (sample.counted <= since.counted) return { ...calibration, anchor: sample };
  const counted = calibration.counted + sample.counted - since.counted;
  const reported = calibration.reported + sample.reported - since.reported;
  const fade = Math.min(1, MEMORY_TOKENS / counted);
  return {
    reported: Math.round(reported * fade),
    counted: Math.round(counted * fade),
    overhead,
    anchor: sample,
  };
}
