import { once } from "node:events";
import type { OutgoingHttpHeaders } from "node:http";
import type { FastifyReply } from "fastify";
import { EVENT_STREAM_HEADERS, eventFrame } from "../events/sse-frames.ts";
import { parseFields } from "./read-provider-error.ts";

/** A rejection that comes this soon is retried with the right headers. Clients time out if these take long. */
const HOLD_HEADERS_MS = 100;
/** A rejection that follows an opening this soon is still retried unseen. */
const HOLD_OPENING_MS = 2000;

/** The answer to the caller. Until it has been given an event, another attempt can take it over. */
export class CallerOutlet {
  hasEvents = false;
  readonly #reply: FastifyReply;
  readonly #signal: AbortSignal;
  #headers: OutgoingHttpHeaders = {};
  #opening = "";
  #timers: NodeJS.Timeout[] = [];

  constructor(reply: FastifyReply, signal: AbortSignal) {
    this.#reply = reply;
    this.#signal = signal;
  }

  get hasBegun(): boolean {
    return this.#reply.raw.headersSent;
  }

  /** Once a stream has begun, a whole answer can only be an error, and becomes its last event. */
  sendWhole(status: number, headers: OutgoingHttpHeaders, body: Buffer | string): void {
    if (!this.hasBegun) return void this.#reply.code(status).headers(headers).send(body);
    const { error = { message: body.toString() }, ...rest } = parseFields(body.toString());
    this.#reply.raw.end(
      eventFrame({ event: "error", data: JSON.stringify({ ...rest, type: "error", error }) }),
    );
  }

  beginStream(headers: OutgoingHttpHeaders): void {
    this.#headers = headers;
    this.#opening = "";
    this.#timers.push(setTimeout(() => this.#sendHeaders(), HOLD_HEADERS_MS));
  }

  sendPing(frame: string): void {
    this.#sendHeaders();
    if (!this.#reply.raw.writableNeedDrain) this.#reply.raw.write(frame);
  }

  holdOpening(frame: string): void {
    if (!this.#opening) this.#timers.push(setTimeout(() => this.#write(""), HOLD_OPENING_MS));
    this.#opening += frame;
  }

  /** Nothing that is held goes out by itself after this. */
  pause(): void {
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
  }

  /** Resolves when the caller has room for more. */
  async sendEvents(frames: string): Promise<void> {
    if (frames && !this.#write(frames)) await once(this.#reply.raw, "drain", { signal: this.#signal });
  }

  end(): void {
    this.#write("");
    this.#reply.raw.end();
  }

  #write(frames: string): boolean {
    this.pause();
    this.#writeHead();
    const text = this.#opening + frames;
    [this.#opening, this.hasEvents] = ["", true];
    return this.#reply.raw.write(text);
  }

  #sendHeaders(): void {
    if (this.#writeHead()) this.#reply.raw.flushHeaders();
  }

  #writeHead(): boolean {
    if (this.hasBegun) return false;
    const headers = {
      ...(this.#reply.getHeaders() as OutgoingHttpHeaders),
      ...this.#headers,
      ...EVENT_STREAM_HEADERS,
    };
    this.#reply.hijack().raw.writeHead(200, headers);
    return true;
  }
}
