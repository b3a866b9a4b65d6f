import type { CallReport } from "@turnfold/core";
import { readBilledUsage, readUsage } from "@turnfold/formats";
import type { AppendRequest } from "@turnfold/protocol";

/** A field of a usage object. The proxy adds a call to its day when it ends, and reports it to its session later. */
export const METERED_MARK = "turnfold_metered";

/** What a request says of the model call before it. */
export function callReportOf({
  usage,
  contextVersion,
}: Pick<AppendRequest, "usage" | "contextVersion">): CallReport {
  return {
    usage: readUsage(usage),
    billed: readBilledUsage(usage),
    contextVersion,
    isMetered: usage?.[METERED_MARK] === true,
  };
}
