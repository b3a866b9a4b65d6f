import type { SessionService } from "@turnfold/protocol";
import { TurnfoldConnectionError } from "../http/connection-error.ts";
import { refusalCode } from "../refusal-code.ts";
import type { Sessions } from "../sessions.ts";
import { sleep } from "../sleep.ts";

const PROBE_EVERY_MS = 1000;
const PROBE_TIMEOUT_MS = 4000;
/** What a step gives Turnfold to show that it is back. */
const COMEBACK_WAIT_MS = 500;

/** Whether the failure lies with Turnfold or the way to it, rather than with the request. */
export function isOutage(error: unknown): error is Error {
  const code = refusalCode(error);
  if (code) return ["store_unavailable", "rate_limited", "internal", "busy"].includes(code);
  return error instanceof TurnfoldConnectionError;
}

export interface GuardedCall {
  sessionId: string;
  signal?: AbortSignal;
}

/**
 * Fails promptly when Turnfold is gone. A call may rightly wait a long time for a summary, so a timeout
 * cannot tell a slow answer from a dead server. A status request, sent beside the slow call, can.
 */
export class OutageGuard {
  readonly #client: Pick<Sessions, "status">;
  #outage: Error | undefined;

  constructor(client: SessionService) {
    this.#client = client;
  }

  async run<Result>(
    { sessionId, signal }: GuardedCall,
    work: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    if (this.#outage) await Promise.race([this.#probe(sessionId), sleep(COMEBACK_WAIT_MS, signal)]);
    signal?.throwIfAborted();
    if (this.#outage) throw this.#outage;

    const watchdog = new AbortController();
    const timer = setInterval(() => {
      void this.#probe(sessionId).then(() => this.#outage && watchdog.abort(this.#outage));
    }, PROBE_EVERY_MS);
    try {
      return await work(signal ? AbortSignal.any([signal, watchdog.signal]) : watchdog.signal);
    } catch (error) {
      if (error instanceof TurnfoldConnectionError) this.#outage = error;
      throw error;
    } finally {
      clearInterval(timer);
    }
  }

  async #probe(sessionId: string): Promise<void> {
    const signal = AbortSignal.timeout(PROBE_TIMEOUT_MS);
    try {
      await this.#client.status(sessionId, { signal });
      this.#outage = undefined;
    } catch (error) {
      const silence = `No answer from Turnfold within ${PROBE_TIMEOUT_MS} ms`;
      if (signal.aborted) this.#outage = new TurnfoldConnectionError("timeout", silence);
      else this.#outage = error instanceof TurnfoldConnectionError ? error : undefined;
    }
  }
}
