export { readTimeline, readTranscript } from "./branch-views.ts";
export { readModelView } from "./read-model-view.ts";
export { readOverview } from "./read-overview.ts";
export { readTree } from "./read-tree.ts";
