import type { ConfigureRequest, ContextPlan, SessionService, SyncRequest } from "@turnfold/protocol";

export interface SessionOptions {
  /** From `createClient` or `openTurnfold`. Share one: what is known of each session is kept with it. */
  client: SessionService;
  /** One for each conversation. A function is asked on every model call. */
  sessionId: string | (() => string);
}

export interface KeeperOptions extends SessionOptions, Omit<ConfigureRequest, "system" | "tools"> {
  maxWaitMs?: number;
  /** Gets Turnfold's answer before each model call. */
  onContext?: (plan: ContextPlan) => void;
  /** Called when a step goes on without Turnfold. Throw to fail the step. Default: `console.warn`. */
  onUnavailable?: (error: Error, sessionId: string) => void;
}

/** One model call, as it would be made without Turnfold. */
export interface Step<Item> extends Pick<SyncRequest, "system" | "tools" | "model" | "maxOutputTokens"> {
  /** The whole history. */
  messages: readonly Item[];
  signal?: AbortSignal;
}

export interface PreparedContext<Item> {
  /** What to send. Messages that are kept whole are the caller's own objects. */
  messages: Item[];
  /** Missing when Turnfold could not be reached. */
  plan: ContextPlan | undefined;
  /** Takes the provider's usage for the call made from this context, and sends it with the next step. */
  reportUsage(usage: object | null | undefined): void;
  /** Takes the provider's rejection. Answers true if another context may cure it, as after an overflow. */
  reportRejection(error: unknown): Promise<boolean>;
}

export interface ContextKeeper<Item> {
  prepare(step: Step<Item>): Promise<PreparedContext<Item>>;
  /**
   * Prepares a context and calls the model. After an overflow it does both again, whether `callModel` threw
   * the rejection or passed it to `reportRejection` before returning.
   */
  run<Result>(
    step: Step<Item>,
    callModel: (context: PreparedContext<Item>) => PromiseLike<Result>,
  ): Promise<Result>;
}

export function sessionIdOf({ sessionId }: SessionOptions): string {
  return typeof sessionId === "function" ? sessionId() : sessionId;
}
