import { setTimeout } from "node:timers/promises";
import type { ErrorCode, Message, SessionStatus } from "@turnfold/protocol";

const MOST_POLLS = 1200;

export interface Answer {
  status: number;
  /** The start of the body. */
  text: string;
  bytes: number;
}

/** One tenant's requests. Any answer but those that a request names is an error. */
export class Caller {
  /** Each request's method and path, in order. */
  readonly requests: string[] = [];
  readonly #baseUrl: string;
  readonly #headers: Record<string, string>;

  constructor(baseUrl: string, apiKey?: string) {
    this.#baseUrl = baseUrl;
    this.#headers = apiKey ? { authorization: `Bearer ${apiKey}` } : {};
  }

  async send(request: string, body?: unknown, accepted: Array<"ok" | ErrorCode> = ["ok"]): Promise<Answer> {
    const response = await this.#fetch(request, body);
    const answer = { status: response.status, text: "", bytes: 0 };
    for await (const chunk of response.body ?? []) {
      if (answer.bytes < 50_000) answer.text += Buffer.from(chunk).toString();
      answer.bytes += chunk.length;
    }
    const outcome = response.ok ? "ok" : /"code":"(\w+)"/.exec(answer.text)?.[1];
    if (accepted.some((name) => name === outcome)) return answer;
    throw new Error(`${request} answered ${answer.status}: ${answer.text.slice(0, 300)}`);
  }

  /** Sends what must be refused, and checks that the refusal names the limit. */
  async refused(request: string, body: unknown, limit: string): Promise<void> {
    const { text } = await this.send(request, body, ["too_large", "invalid_request"]);
    if (!text.includes(limit)) throw new Error(`${request} was refused without naming ${limit}: ${text}`);
  }

  /** For what the upstream answers, which may be a refusal of its own. */
  async passOn(request: string, body?: unknown): Promise<void> {
    const response = await this.#fetch(request, body);
    const text = await response.text();
    if (response.status >= 500)
      throw new Error(`${request} answered ${response.status}: ${text.slice(0, 300)}`);
  }

  /** Reads a stream that does not end, up to the first chunk that holds `text`. */
  async peek(request: string, text = ""): Promise<void> {
    const response = await this.#fetch(request);
    if (!response.ok) throw new Error(`${request} answered ${response.status}`);
    const reader = response.body!.getReader();
    for (let chunk = await reader.read(); !Buffer.from(chunk.value!).includes(text);)
      chunk = await reader.read();
    await reader.cancel();
  }

  /** Copies a session by one of its exports, and deletes the copy. */
  async copy(id: string, format: "pi" | "log"): Promise<void> {
    const exported = await this.#fetch(`GET /v1/sessions/${id}/export?format=${format}`);
    await this.send("POST /v1/sessions/copy/import", await exported.text());
    await this.send("DELETE /v1/sessions/copy");
  }

  append(id: string, messages: Message[]): Promise<Answer> {
    return this.send(`POST /v1/sessions/${id}/messages`, { format: "openai-chat", messages });
  }

  async untilIdle(id: string): Promise<SessionStatus> {
    for (let poll = 0; poll < MOST_POLLS; poll++) {
      const status = JSON.parse((await this.send(`GET /v1/sessions/${id}`)).text) as SessionStatus;
      if (status.state === "idle" && status.draft !== "preparing") return status;
      await setTimeout(50);
    }
    throw new Error(`The session ${id} is stuck`);
  }

  #fetch(request: string, body?: unknown): Promise<Response> {
    this.requests.push(request);
    const [method, path] = request.split(" ");
    return fetch(`${this.#baseUrl}${path}`, {
      method,
      headers: this.#headers,
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
  }
}
