import { HEADINGS } from "../sections.ts";

const HEADING_LINE = /^#{1,3} Notes:?[ \t]*\r?$/m;

/** Parts an answer into the sections and the notes that follow them. */
export function splitNotes(answer: string): { sections: string; notes: string } {
  // A "Notes" subheading among the sections must not take the later ones with it.
  const lastSection = Math.max(0, answer.lastIndexOf(`\n${HEADINGS.context}`));
  const heading = HEADING_LINE.exec(answer.slice(lastSection));
  const start = lastSection + (heading?.index ?? 0);
  if (!heading || start === 0) return { sections: answer, notes: "" };
  return {
    sections: answer.slice(0, start).trimEnd(),
    notes: answer.slice(start + heading[0].length).trim(),
  };
}
