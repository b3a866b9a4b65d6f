import type {
  AgentCommand,
  CallOptions,
  Context,
  ContextPlan,
  SessionService,
  SessionStatus,
  SyncRequest,
} from "@turnfold/protocol";
import type { AgentAnswers } from "./agent-commands.ts";

/** The session calls that the HTTP client and the in-process library share. */
export interface Sessions extends SessionService {
  status(id: string, options?: CallOptions): Promise<SessionStatus>;
  sync(id: string, request: SyncRequest & { reply: "plan" }, options?: CallOptions): Promise<ContextPlan>;
  sync(id: string, request: SyncRequest & { reply?: "messages" }, options?: CallOptions): Promise<Context>;
  sync(id: string, request: SyncRequest, options?: CallOptions): Promise<Context | ContextPlan>;
  sendAgentCommand<Command extends AgentCommand>(
    sessionId: string,
    command: Command,
    options?: CallOptions,
  ): Promise<AgentAnswers[Command["type"]]>;
}
