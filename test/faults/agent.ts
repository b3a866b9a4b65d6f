import { setTimeout as sleep } from "node:timers/promises";
import type { Context, Message } from "@turnfold/protocol";
import { findRejection } from "../support/stand-in.ts";
import type { Deployment } from "./deployment.ts";
import type { Random } from "./random.ts";

export const CONTEXT_WINDOW = 4000;
/** Shorter than a freeze, so that a frozen process later carries out a request that was sent again elsewhere. */
const PATIENCE_MS = 4000;

export interface Answer {
  status: number;
  body: { error?: { code: string } } & Record<string, unknown>;
}

export async function call(
  origin: string,
  request: `${string} /${string}`,
  { body, key, signal }: { body?: object; key?: string; signal?: AbortSignal } = {},
): Promise<Answer> {
  const [method, path] = request.split(" ");
  const response = await fetch(`${origin}/v1/sessions${path}`, {
    method,
    signal,
    headers: { "content-type": "application/json", ...(key && { "idempotency-key": key }) },
    ...(body && { body: JSON.stringify(body) }),
  });
  return { status: response.status, body: (await response.json()) as Answer["body"] };
}

/** About 600 tokens, so that a session is compacted every few turns. */
export const turnOf = (id: string, turn: number): Message[] => [
  { role: "user", content: `Step ${turn} of ${id}.` },
  { role: "assistant", content: `Step ${turn} is done. ${"The work goes on. ".repeat(115)}` },
];

/** By its opening only: a context may hold a shortened message, if many arrived while summaries were held up. */
const stepOf = (messages: Message[]): string => String(messages.at(-1)?.content).split(".", 1).join();

/** A caller that does what the manual asks: it repeats a failed request, on any API process, with the same key. */
export class Agent {
  readonly id: string;
  readonly acknowledged: Message[] = [];
  /** Requests that got no answer or a 503. */
  repeats = 0;
  readonly #deployment: Deployment;
  readonly #random: Random;

  constructor(id: string, deployment: Deployment, random: Random) {
    this.id = id;
    this.#deployment = deployment;
    this.#random = random;
  }

  async work(until: AbortSignal, pauseMs: number): Promise<void> {
    await this.#persist(`PUT /${this.id}`, { contextWindow: CONTEXT_WINDOW });
    // Reads that give up waiting end compactions early, so most agents leave theirs to the workers.
    const readsContext = this.#random(4) === 0;
    for (let turn = 0; turn === 0 || !until.aborted; turn++) {
      await sleep(this.#random(2 * pauseMs));
      const messages = turnOf(this.id, turn);
      await this.#persist(`POST /${this.id}/messages`, { format: "openai-chat", messages }, `turn-${turn}`);
      this.acknowledged.push(...messages);
      if (readsContext) await this.readContext(1500);
    }
  }

  /** Throws unless the context fits, is one that a provider accepts, and ends with the newest message. */
  async readContext(maxWaitMs: number): Promise<void> {
    const context = (await this.#persist(`GET /${this.id}/context?maxWaitMs=${maxWaitMs}`)) as Context;
    const problem =
      findRejection("openai-chat", context.messages) ??
      (context.overLimit || context.tokens > CONTEXT_WINDOW ? `${context.tokens} tokens` : undefined) ??
      (stepOf(context.messages) === stepOf(this.acknowledged)
        ? undefined
        : `it ends with ${stepOf(context.messages)}`);
    if (problem) throw new Error(`${this.id} got a bad context: ${problem}`);
  }

  async #persist(request: `${string} /${string}`, body?: object, key?: string): Promise<unknown> {
    const { apis } = this.#deployment;
    for (let backoffMs = 250; ; backoffMs = Math.min(2 * backoffMs, 2000)) {
      if (this.#deployment.isOver()) throw new Error("The test is over");
      const { url } = apis[this.#random(apis.length)]!;
      const answer = await call(url, request, { body, key, signal: AbortSignal.timeout(PATIENCE_MS) }).catch(
        () => undefined,
      );
      if (answer?.status === 200) return answer.body;
      if (answer && answer.status !== 503)
        throw new Error(`${request}: ${answer.status} ${JSON.stringify(answer.body)}`);
      this.repeats++;
      await sleep(backoffMs + this.#random(backoffMs));
    }
  }
}
