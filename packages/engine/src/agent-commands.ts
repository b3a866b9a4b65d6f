import type { AgentCommand, AgentState, SessionService, SessionStatus } from "@turnfold/protocol";

/** Pi Web's commands, in terms of the session calls. */
export async function runAgentCommand(
  sessions: SessionService,
  status: SessionStatus,
  command: AgentCommand,
  signal: AbortSignal | undefined,
): Promise<unknown> {
  const { id } = status;
  switch (command.type) {
    case "compact":
      return sessions.compact(id, { customInstructions: command.customInstructions }, { signal });
    case "abort_compaction":
      await sessions.abort(id);
      return null;
    case "set_auto_compaction":
      await sessions.configure(id, { settings: { compaction: { enabled: command.enabled } } });
      return null;
    case "navigate_tree":
      return {
        cancelled: (await sessions.navigate(id, { targetId: command.targetId }, { signal })).cancelled,
      };
    case "get_state":
      return agentStateOf(status);
  }
}

export function agentStateOf(status: SessionStatus): AgentState {
  const { contextTokens: tokens, contextWindow } = status;
  return {
    sessionId: status.id,
    isCompacting: status.isCompacting,
    // The agent's own model calls are not part of a session's state.
    isStreaming: false,
    autoCompactionEnabled: status.autoCompactionEnabled,
    messageCount: status.messageCount,
    contextUsage: {
      percent: contextWindow === null ? null : (100 * tokens) / contextWindow,
      contextWindow,
      tokens,
    },
  };
}
