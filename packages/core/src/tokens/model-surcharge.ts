import type { MessageView } from "@turnfold/protocol";
import type { Dependencies } from "../dependencies.ts";
import { attachmentsIn } from "../entries/find-parts.ts";
import type { Format } from "../format.ts";
import { modelOf, type ThreadConfig } from "../log/state.ts";
import { asText, IMAGE_TOKENS } from "./count-view.ts";
import { toolsLoadedBy } from "./deferred-tools.ts";
import { priorRatio } from "./gauge.ts";

/**
 * What to add to `countView`, which knows no model, for a thread's model and tools: attachments at their price,
 * and the definitions that the message loads. It is negative for a small image.
 */
export function modelSurcharge(
  { parts, unsent }: MessageView,
  config: ThreadConfig,
  format: Format,
  deps: Dependencies,
): number {
  if (unsent) return 0;
  let tokens = 0;
  for (const attachment of attachmentsIn(parts)) {
    // Prices are in the provider's tokens, and the gauge will multiply the count by the ratio.
    const price = format.rulesFor(modelOf(config)).priceAttachment(attachment);
    tokens += Math.ceil(price / priorRatio(config, deps)) - IMAGE_TOKENS;
  }
  for (const tool of toolsLoadedBy(parts, config.tools?.value ?? [])) tokens += deps.countText(asText(tool));
  return tokens;
}
