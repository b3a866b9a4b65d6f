import type { Redis } from "ioredis";
import type { Connection } from "../connection/connection.ts";
import { RECONNECT_MS } from "../connection/create-client.ts";
import { SILENCE_MS } from "../connection/drop-when-silent.ts";

/** Every failure of the subscriber also closes its connection, and is handled when that happens. */
const ignore = (): void => {};

/** All of a process's watchers, on one subscriber connection that is opened when first needed. */
export class Watchers {
  readonly #connection: Connection;
  readonly #wakes = new Map<string, Set<() => void>>();
  #subscriber: Promise<Redis> | undefined;
  #isClosed = false;

  constructor(connection: Connection) {
    this.#connection = connection;
    // A cluster node that fails may take with it messages that it had yet to pass on.
    connection.client.on("+node", () => this.#wake([...this.#wakes.keys()]));
  }

  async add(channel: string, wake: () => void): Promise<() => void> {
    if (this.#isClosed) throw new Error("the store is closed");
    const subscriber = await this.#connect();
    const ownWake = (): void => wake();
    const wakes = this.#wakes.get(channel) ?? new Set();
    this.#wakes.set(channel, wakes.add(ownWake));
    const stop = (): void => {
      if (!wakes.delete(ownWake) || wakes.size > 0) return;
      this.#wakes.delete(channel);
      // Checked again, because a new watcher may have subscribed while this waited for the connection.
      this.#subscriber
        ?.then((current) => this.#wakes.has(channel) || current.unsubscribe(channel))
        .catch(ignore);
    };
    await subscriber.subscribe(channel).catch((error: unknown) => {
      stop();
      throw error;
    });
    return stop;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#subscriber?.then((subscriber) => subscriber.disconnect(), ignore);
  }

  #connect(): Promise<Redis> {
    this.#subscriber ??= this.#connection.openSubscriber().then(
      (subscriber) => this.#adopt(subscriber),
      (error: unknown) => {
        this.#reconnectSoon();
        throw error;
      },
    );
    return this.#subscriber;
  }

  #adopt(subscriber: Redis): Redis {
    // Without traffic, a connection whose server vanished would look merely quiet.
    const heartbeat = setInterval(() => void subscriber.ping().catch(ignore), SILENCE_MS);
    subscriber.on("message", (channel: string) => this.#wake([channel]));
    subscriber.once("end", () => {
      clearInterval(heartbeat);
      this.#reconnectSoon();
    });
    const channels = [...this.#wakes.keys()];
    if (channels.length > 0) {
      subscriber.subscribe(...channels).then(
        () => this.#wakeOnceReadable(channels),
        () => subscriber.disconnect(),
      );
    }
    return subscriber;
  }

  /** A woken watcher reads through the shared client, which may reconnect a moment later than this one. */
  #wakeOnceReadable(channels: string[]): void {
    const { client } = this.#connection;
    if (client.status === "ready") this.#wake(channels);
    else client.once("ready", () => this.#wake(channels));
  }

  #reconnectSoon(): void {
    this.#subscriber = undefined;
    setTimeout(() => {
      if (!this.#isClosed && this.#wakes.size > 0) this.#connect().catch(ignore);
    }, RECONNECT_MS).unref();
  }

  #wake(channels: string[]): void {
    for (const channel of channels) for (const wake of this.#wakes.get(channel) ?? []) queueMicrotask(wake);
  }
}
