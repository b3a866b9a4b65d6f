/** Adds up, for each agent step, the time that the agent's loop spends waiting for its memory layer. */
export class StepMeter {
  readonly stepsMs: number[] = [];
  #pendingMs = 0;

  /** Counts `work` toward the coming model call. */
  async count<Result>(work: () => Result | PromiseLike<Result>): Promise<Result> {
    const startedAt = performance.now();
    try {
      return await work();
    } finally {
      this.#pendingMs += performance.now() - startedAt;
    }
  }

  /** Takes out work that runs inside the layer but is not its own, such as a wrapped model call. */
  async discount<Result>(work: () => PromiseLike<Result>): Promise<Result> {
    const startedAt = performance.now();
    try {
      return await work();
    } finally {
      this.#pendingMs -= performance.now() - startedAt;
    }
  }

  endStep(): void {
    this.stepsMs.push(this.#pendingMs);
    this.#pendingMs = 0;
  }
}
