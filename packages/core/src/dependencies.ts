import type { FormatName, ModelFacts, Settings } from "@turnfold/protocol";
import type { FoldWriter } from "./fold/fold-writer.ts";
import type { Format } from "./format.ts";
import type { CountText } from "./tokens/count-view.ts";

/** Which hooks the operator has handlers for. */
export interface HookPresence {
  beforeCompact: boolean;
  /** A `session_before_compact` handler's module does not export `allowDrafts`. */
  forbidsDrafts: boolean;
  afterCompact: boolean;
  beforeTree: boolean;
  afterTree: boolean;
}

/** All that the rules take from outside. */
export interface Dependencies {
  now(): number;
  newId(): string;
  /** A short, collision-resistant hash. It is stored, so it is part of the log's format. */
  digest: (text: string) => string;
  countText: CountText;
  writeFold: FoldWriter;
  formatNamed(name: FormatName): Format;
  modelFacts(model: string): ModelFacts | undefined;
  isOpenAiModel(model: string): boolean;
  /** The settings below the session's own, strongest first: the tenant's, then the server's. */
  settings: readonly Settings[];
  /** For new sessions. */
  defaultTtlSeconds?: number;
  hooks: HookPresence;
  /** A model writes this tenant's summaries. */
  hasSummarizerModel: boolean;
}
