import {
  DEFAULT_COMPACTION_SETTINGS,
  type SessionManager,
  shouldCompact,
} from "@earendil-works/pi-coding-agent";

type Projection = ReturnType<SessionManager["buildSessionProjection"]>;
interface Estimators {
  estimateContextTokens: (messages: readonly unknown[]) => { tokens: number };
  estimateProjectedContextTokens: (projection: Projection, branch: unknown[]) => { tokens: number };
}

// Pi's agent calls these two, but its package does not export them.
const module = new URL("core/compaction/index.js", import.meta.resolve("@earendil-works/pi-coding-agent"));
const { estimateContextTokens, estimateProjectedContextTokens } = (await import(module.href)) as Estimators;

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
