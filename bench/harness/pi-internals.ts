import {
  DEFAULT_COMPACTION_SETTINGS,
  type SessionManager,
  shouldCompact,
} from "@earendil-works/pi-coding-agent";

type Projection = ReturnType<SessionManager["buildSessionProjection"]>;
interface PiCompaction {
  summary: string;
  firstKeptEntryId: string;
}
interface Internals {
  prepareCompaction: (
    entries: unknown[],
    settings: object,
  ) => Pick<PiCompaction, "firstKeptEntryId"> | undefined;
  compact: (preparation: unknown, model: object, apiKey: string) => Promise<PiCompaction>;
  estimateContextTokens: (messages: readonly unknown[]) => { tokens: number };
  estimateProjectedContextTokens: (projection: Projection, branch: unknown[]) => { tokens: number };
}

// Pi's agent calls these, but its package does not export them.
const module = new URL("core/compaction/index.js", import.meta.resolve("@earendil-works/pi-coding-agent"));
const { estimateContextTokens, estimateProjectedContextTokens, prepareCompaction, compact } = (await import(
  module.href
)) as Internals;

export const estimateAsPi = (messages: readonly unknown[]): number => estimateContextTokens(messages).tokens;

/** What Pi's `AgentSession` does before each model call. */
export function readContextAsPi(
  manager: SessionManager,
  contextWindow: number,
): { messages: unknown[]; overLimit: boolean } {
  const projection = manager.buildSessionProjection();
  const { tokens } = estimateProjectedContextTokens(projection, manager.getBranch());
  return {
    messages: projection.messages,
    overLimit: shouldCompact(tokens, contextWindow, DEFAULT_COMPACTION_SETTINGS),
  };
}

/** Pi's own compaction of a branch up to its last entry, written by the model at `baseUrl`. */
export function compactAsPi(entries: unknown[], lastEntryId: string, baseUrl: string): Promise<PiCompaction> {
  const preparation = prepareCompaction(entries, { ...DEFAULT_COMPACTION_SETTINGS, keepRecentTokens: 0 });
  if (preparation?.firstKeptEntryId !== lastEntryId) throw new Error(`Pi would not cut at ${lastEntryId}`);
  const cost = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
  const model = { id: "trial", api: "openai-completions", provider: "local", baseUrl, input: ["text"], cost };
  return compact(preparation, { ...model, contextWindow: 200_000, maxTokens: 32_000 }, "unused");
}
