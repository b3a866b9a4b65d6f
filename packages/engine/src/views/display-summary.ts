import { type DisplayPart, parseCompactionSummary, splitSummary } from "@turnfold/protocol";
import { displayPartOf, displayPartsOf } from "./display-parts.ts";

/** A summary's sections as prose, and what its tags enclose as parts of their own. */
export function displayPartsOfSummary(summary: string): DisplayPart[] {
  const { sections, ...tagged } = splitSummary(summary);
  const { readFiles, modifiedFiles } = parseCompactionSummary(summary);
  const texts = { ...tagged, "modified files": modifiedFiles.join("\n"), "read files": readFiles.join("\n") };
  return [
    ...displayPartsOf([{ type: "text", text: sections }]),
    ...Object.entries(texts).flatMap(([title, text]) =>
      text ? displayPartOf({ kind: "other", title, text }) : [],
    ),
  ];
}
