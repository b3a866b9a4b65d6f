import { rejectionInStopReason } from "@turnfold/protocol/model-calls";
import type { PreparedContext } from "../keeper/keeper-types.ts";

export async function reportStopReason(
  context: PreparedContext<unknown>,
  stopReason: unknown,
): Promise<void> {
  const rejection = rejectionInStopReason(stopReason);
  if (rejection) await context.reportRejection(rejection);
}
