import { lastChangeAt } from "../context/window.ts";
import { calibrate } from "../tokens/calibration.ts";
import { countedPrompt, priorRatio } from "../tokens/gauge.ts";
import { configure } from "./configure.ts";
import type { Decision } from "./decision.ts";

/** Measures the imported branch, and learns from the usage that its newest replies carry. */
export function finishImport(decision: Decision): void {
  const { path, items, compaction } = decision.window;
  const calls = items.map((item) =>
    item.role === "assistant" ? decision.format.embeddedCall?.(item.message) : undefined,
  );
  const observedModel = calls.findLast((call) => call?.model)?.model;
  configure(decision, { observedModel });
  decision.resetContext();

  const changedAt = lastChangeAt(path);
  const prior = priorRatio(decision.state.config, decision.world);
  let { calibration } = decision.state;
  let counted = countedPrompt(decision.state) + (compaction?.tokens ?? 0);
  items.forEach((item, index) => {
    counted += item.tokens;
    const { usage, model } = calls[index] ?? {};
    if (!usage || model !== observedModel || item.logged.position < changedAt) return;
    calibration = calibrate(
      calibration,
      { reported: usage.input + usage.output, counted, position: item.logged.position },
      prior,
    );
  });
  if (calibration.anchor) decision.record({ type: "usage_reported", calibration });
  decision.record({ type: "import_finished" });
}
