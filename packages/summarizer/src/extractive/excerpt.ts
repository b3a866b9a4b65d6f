import type { Section } from "../sections.ts";

/** A candidate line of the summary. */
export interface Excerpt {
  section: Section;
  text: string;
  /** Goes before the text when lines may be long. */
  preface?: string;
  /** Orders the lines of a section. Lines from the previous summary are negative. */
  at: number;
  /** Within a section, higher scores get room first. */
  score: number;
}
