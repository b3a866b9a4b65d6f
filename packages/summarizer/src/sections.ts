import type { SummaryRequest } from "./summarizer.ts";

export const HEADINGS = {
  goal: "## Goal",
  constraints: "## Constraints & Preferences",
  progress: "## Progress",
  done: "### Done",
  inProgress: "### In Progress",
  blocked: "### Blocked",
  decisions: "## Key Decisions",
  nextSteps: "## Next Steps",
  context: "## Critical Context",
  turnRequest: "## Original Request",
  turnProgress: "## Progress So Far",
  turnContext: "## Context Needed to Continue",
} as const;

/** A model writes its notes under this heading, after the sections. */
export const NOTES_HEADING = "## Notes";

export type Section = keyof typeof HEADINGS;

/** `turn` is the second summary, for the earlier half of a split turn. `notes` is old notes, merged. */
export type Shape = SummaryRequest["kind"] | "turn" | "notes";

const BRANCH: Section[] = [
  "goal",
  "constraints",
  "progress",
  "done",
  "inProgress",
  "blocked",
  "decisions",
  "nextSteps",
];

export const SECTIONS: Record<Shape, readonly Section[]> = {
  compaction: [...BRANCH, "context"],
  branch: BRANCH,
  turn: ["turnRequest", "turnProgress", "turnContext"],
  notes: [],
};
