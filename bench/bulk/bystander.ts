/** Another tenant, which keeps appending. It has a thread of its own, so that the benchmark's work cannot delay it. */
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { type ClientOptions, createClient } from "@turnfold/client";
import { timed } from "../harness/measure.ts";

export const PAUSE_MS = 5;
const MAX_REQUESTS = 1_000_000;

export interface Bystander extends AsyncDisposable {
  /** Its slowest request since the last call, the one under way included. */
  slowestMs(): Promise<number>;
}

export function startBystander(options: ClientOptions): Bystander {
  const thread = new Worker(new URL(import.meta.url), { workerData: options });
  const failure = once(thread, "exit").then(() => Promise.reject(new Error("The other tenant has stopped")));
  // It is awaited with each question, and means nothing after the last.
  failure.catch(() => {});
  return {
    async slowestMs() {
      thread.postMessage("slowest");
      return Number((await Promise.race([once(thread, "message"), failure]))[0]);
    },
    [Symbol.asyncDispose]: async () => {
      await thread.terminate();
    },
  };
}

async function keepAppending(port: NonNullable<typeof parentPort>): Promise<void> {
  const client = createClient(workerData as ClientOptions);
  let asked = false;
  let slowestMs = 0;
  port.on("message", () => (asked = true));
  for (let sent = 0; sent < MAX_REQUESTS; sent++) {
    const messages = [{ role: "user", content: `Message ${sent}` }];
    const { ms } = await timed(() => client.append("bystander", { format: "openai-chat", messages }));
    slowestMs = Math.max(slowestMs, ms);
    if (asked) {
      port.postMessage(slowestMs);
      [asked, slowestMs] = [false, 0];
    }
    await sleep(PAUSE_MS);
  }
  port.close();
}

if (!isMainThread && parentPort) await keepAppending(parentPort);
