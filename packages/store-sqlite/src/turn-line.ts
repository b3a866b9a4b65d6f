import type { Job } from "@turnfold/engine";

/** Waiting jobs, handed out in rounds: each tenant gets one turn a round, for its oldest job. */
export class TurnLine {
  readonly #byTenant = new Map<string, Map<string, Job>>();
  readonly #hadTurn = new Set<string>();

  add(job: Job): void {
    const jobs = this.#byTenant.get(job.tenant) ?? new Map<string, Job>();
    this.#byTenant.set(job.tenant, jobs.set(job.jobId, job));
  }

  remove(job: Job): void {
    const jobs = this.#byTenant.get(job.tenant);
    if (jobs?.delete(job.jobId) && jobs.size === 0) this.#byTenant.delete(job.tenant);
  }

  take(hasRoom: (tenant: string) => boolean): Job | undefined {
    let tenant = this.#byTenant.keys().find((name) => !this.#hadTurn.has(name) && hasRoom(name));
    if (tenant === undefined) {
      this.#hadTurn.clear();
      tenant = this.#byTenant.keys().find(hasRoom);
      if (tenant === undefined) return undefined;
    }
    this.#hadTurn.add(tenant);
    const job = this.#byTenant.get(tenant)!.values().next().value!;
    this.remove(job);
    return job;
  }
}
