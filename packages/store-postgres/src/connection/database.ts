import type { Duplex } from "node:stream";
import { messageOf, TurnfoldError } from "@turnfold/protocol";
import pLimit from "p-limit";
import { DatabaseError, Pool, type PoolClient } from "pg";
import { addressOf } from "./address-of.ts";
import type { Value } from "./encode-value.ts";
import { runStatement, SILENCE_MS } from "./run-statement.ts";

const CONNECTIONS = 10;
/** Only large writes take a transaction of several statements. The other connections stay free for requests. */
const TRANSACTIONS = 2;
const DISK_FULL = "53100";

/** The server ends the transaction of a process that hangs, or whose machine is gone, and so frees its locks. */
const BEGIN = `BEGIN ISOLATION LEVEL READ COMMITTED;
  SET LOCAL idle_in_transaction_session_timeout = '4s';
  SET LOCAL tcp_keepalives_idle = 4; SET LOCAL tcp_keepalives_interval = 1`;

export type Query = <Row>(text: string, ...values: Value[]) => Promise<Row[]>;

/** The connections to one database. Any failure becomes `store_unavailable`, and no statement is sent twice. */
export class Database {
  readonly address: string;
  /** When the server last said that its disk is full. */
  fullAt: number = -Infinity;
  /** Whether this process keeps what it has read. */
  hasCaches = false;
  readonly #pool: Pool;
  readonly #isReadOnly: boolean;
  /** Calls wait here and not in the pool, whose timeout cannot tell a long line from a server that is away. */
  readonly #inTurn = pLimit(CONNECTIONS);
  readonly #inTransactionTurn = pLimit(TRANSACTIONS);
  readonly #reconnectListeners: Array<() => void> = [];
  #lastOutage: { cause?: unknown } = {};
  #isLost = false;
  #serverStart: number | undefined;

  constructor(url: string, { readOnly = false } = {}) {
    this.address = addressOf(url);
    this.#isReadOnly = readOnly;
    this.#pool = new Pool({
      connectionString: url,
      fallback_application_name: "turnfold",
      max: CONNECTIONS,
      connectionTimeoutMillis: SILENCE_MS,
      idleTimeoutMillis: 60_000,
    });
    // The pool repeats an idle connection's error, which that connection's own listener has handled.
    this.#pool.on("error", () => {});
    this.#pool.on("connect", (client) => {
      client.on("error", () => (this.#isLost = true));
      // A frozen server would never close its half, and the socket would keep this process alive.
      const socket: Duplex = client.connection.stream;
      socket.once("finish", () => socket.destroy());
    });
  }

  readonly read: Query = (text, ...values) =>
    this.#withClient((client) => runStatement(client, text, values));

  /** One statement, which is its own transaction. */
  readonly write: Query = async (text, ...values) => {
    this.#assertMayWrite();
    return this.read(text, ...values);
  };

  async transaction<Result>(work: (query: Query) => Promise<Result>): Promise<Result> {
    this.#assertMayWrite();
    const outageBefore = this.#lastOutage;
    const run = async (client: PoolClient): Promise<Result> => {
      const query: Query = (text, ...values) => runStatement(client, text, values);
      await query(BEGIN);
      const result = await work(query);
      await query("COMMIT");
      return result;
    };
    return this.#inTransactionTurn(() => this.#withClient(run, outageBefore));
  }

  onReconnect(listener: () => void): void {
    this.#reconnectListeners.push(listener);
  }

  /** When the server started that this process's caches came from, or `null` if it has none. */
  get cachedServerStart(): number | null {
    return this.hasCaches ? (this.#serverStart ?? null) : null;
  }

  /** Behind a pooler, a restart or a failover may close no connection. Only the server's start time shows it. */
  noteServerStart(start: number): void {
    if (start !== (this.#serverStart ?? start)) this.#reportReconnection();
    this.#serverStart = start;
  }

  /** The cause may hold an address or a user's name, so tenants get only the error's code. */
  unavailable(cause: unknown): TurnfoldError {
    if (cause instanceof TurnfoldError) return cause;
    const code = cause instanceof DatabaseError ? ` (${cause.code})` : "";
    const reason = messageOf(cause instanceof AggregateError ? cause.errors[0] : cause);
    return new TurnfoldError("store_unavailable", `PostgreSQL is unavailable${code}`, {
      operatorMessage: `PostgreSQL at ${this.address} is unavailable: ${reason}`,
    });
  }

  async close(): Promise<void> {
    if (!this.#pool.ending) await this.#pool.end();
  }

  #assertMayWrite(): void {
    if (this.#isReadOnly) throw new TurnfoldError("store_unavailable", "PostgreSQL was opened only to read");
  }

  #reportReconnection(): void {
    this.#isLost = false;
    for (const listener of this.#reconnectListeners) listener();
  }

  #withClient<Result>(
    use: (client: PoolClient) => Promise<Result>,
    outageBefore = this.#lastOutage,
  ): Promise<Result> {
    return this.#inTurn(async () => {
      // Otherwise each call in a long line would wait out a silence of its own.
      if (this.#lastOutage !== outageBefore) throw this.unavailable(this.#lastOutage.cause);
      let client: PoolClient | undefined;
      try {
        if (this.#pool.ending) throw new Error("the store is closed");
        client = await this.#pool.connect();
        if (this.#isLost) this.#reportReconnection();
        const result = await use(client);
        client.release();
        return result;
      } catch (cause) {
        // Closing the connection also rolls back its transaction.
        client?.release(true);
        this.#noteFailure(cause);
        throw this.unavailable(cause);
      }
    });
  }

  #noteFailure(cause: unknown): void {
    if (!(cause instanceof DatabaseError)) this.#lastOutage = { cause };
    else if (cause.code === DISK_FULL) this.fullAt = Date.now();
    else if (cause.severity === "FATAL") this.#isLost = true;
  }
}
