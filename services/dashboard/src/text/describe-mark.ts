import type { CompactionMark } from "@turnfold/protocol";
import { tokenChange } from "./quantities.ts";

export const describeMark = ({ tokensBefore, tokensAfter, reason, degraded }: CompactionMark): string =>
  [`${tokenChange(tokensBefore, tokensAfter)} tokens`, reason, degraded && "degraded"]
    .filter(Boolean)
    .join(" · ");
