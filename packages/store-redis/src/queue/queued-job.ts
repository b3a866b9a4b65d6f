import type { Job } from "@turnfold/engine";
import type { Job as BullJob, Queue } from "bullmq";

/** `readyAt` comes first, where the script that counts jobs looks for it. A job's BullMQ name is its tenant. */
export type JobData = { readyAt: number } & Job;
export type QueuedJob = BullJob<JobData>;
export type BullQueue = Queue<JobData>;

/** BullMQ refuses ids that are integers, and keeps jobs beside keys such as `active` and `meta`. */
export const bullIdOf = (job: Job): string => `job-${job.jobId}`;
