import { messageOf, TurnfoldError } from "@turnfold/protocol";
import { Cluster, type Redis, ReplyError } from "ioredis";
import {
  type Client,
  createFailFastClient,
  createPatientClient,
  createSingleUseClient,
} from "./create-client.ts";
import type { RedisAddress } from "./parse-redis-url.ts";
import { probeServer, type ServerTraits } from "./probe-server.ts";

/** The shared client for one server or cluster, and the source of further connections to it. */
export class Connection {
  readonly client: Client;
  readonly traits: ServerTraits;
  readonly #address: RedisAddress;
  /** Why the client is not connected, which says more than the rejection of a command does. */
  #lastError: Error | undefined;

  static async open(address: RedisAddress): Promise<Connection> {
    const probe = createSingleUseClient(address, { allowsInfo: false });
    let traits: ServerTraits;
    try {
      await connect(probe);
      traits = await probeServer(probe);
    } catch (error) {
      throw unavailable(address, error);
    } finally {
      probe.disconnect();
    }
    const connection = new Connection(address, traits);
    await connect(connection.client).catch((error: unknown) => {
      connection.client.disconnect();
      throw unavailable(address, error);
    });
    return connection;
  }

  private constructor(address: RedisAddress, traits: ServerTraits) {
    this.#address = address;
    this.traits = traits;
    this.client = createFailFastClient(address, traits);
    this.client.on("error", (error: Error) => (this.#lastError = error));
    this.client.on("ready", () => (this.#lastError = undefined));
  }

  /** The servers that hold data. */
  primaries(): Redis[] {
    return this.client instanceof Cluster ? this.client.nodes("master") : [this.client];
  }

  /** Runs commands, and turns any failure of theirs into `store_unavailable`. */
  async run<Result>(commands: (client: Client) => Promise<Result>): Promise<Result> {
    try {
      this.#gatherWrites();
      return await commands(this.client);
    } catch (error) {
      throw this.explain(error);
    }
  }

  /** Under load, the commands of one turn of the event loop go out together, and Redis syncs its file once for them. */
  #gatherWrites(): void {
    if (this.client instanceof Cluster || this.client.commandQueue.length === 0) return;
    const { stream } = this.client;
    if (stream.writableCorked) return;
    stream.cork();
    setImmediate(() => stream.uncork());
  }

  explain(error: unknown): TurnfoldError {
    if (error instanceof TurnfoldError) return error;
    const isAway = this.client.status !== "ready";
    return unavailable(this.#address, isAway ? (this.#lastError ?? "the connection is closed") : error);
  }

  /** For failures that nobody waits on. Most are not outages: BullMQ also reports each lost lock. */
  describe(error: unknown): Error {
    return new Error(`Background work on Redis failed: ${reasonOf(this.#address, error)}`);
  }

  /** Any server will do for subscribing, since a cluster passes each message to all of its nodes. */
  async openSubscriber(): Promise<Redis> {
    const primaries = this.primaries();
    const { host = this.#address.host, port = this.#address.port } =
      primaries[Math.floor(Math.random() * primaries.length)]?.options ?? {};
    const subscriber = createSingleUseClient({ ...this.#address, host, port }, this.traits);
    await connect(subscriber);
    return subscriber;
  }

  openPatientClient(): Client {
    return createPatientClient(this.#address, this.traits);
  }
}

/** `connect()` alone rejects with "Connection is closed", and survives a refused SELECT. The event has the cause. */
function connect(client: Client): Promise<void> {
  return new Promise((resolve, reject) => {
    client.on("error", reject);
    client.connect().then(resolve, reject);
  });
}

/** Only a cause's message is ever passed on, because ioredis puts the command's arguments on its errors. */
function reasonOf({ password }: RedisAddress, cause: unknown): string {
  const reason = messageOf(cause instanceof AggregateError ? cause.errors[0] : cause);
  return password ? reason.replaceAll(password, "***") : reason;
}

/** The cause may hold an address too, so tenants get only the code of Redis's reply, such as OOM. */
function unavailable(address: RedisAddress, cause: unknown): TurnfoldError {
  const { host, port } = address;
  const reason = reasonOf(address, cause);
  const code = cause instanceof ReplyError ? /^[A-Z]+\b/.exec(reason)?.[0] : undefined;
  return new TurnfoldError("store_unavailable", `Redis is unavailable${code ? ` (${code})` : ""}`, {
    operatorMessage: `Redis at ${host}:${port} is unavailable: ${reason}`,
  });
}
