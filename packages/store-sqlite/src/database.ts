import { DatabaseSync, type SQLInputValue, type StatementSync } from "node:sqlite";
import { messageOf, TurnfoldError } from "@turnfold/protocol";
import { migrateSchema, prepareToRead } from "./schema.ts";

const LOCK_TIMEOUT_MS = 5000;
const TRUNCATION_RETRY_MS = 250;
/** A store that has no room for this much counts as full. */
export const PROBE_BYTES = 1024 * 1024;

// `secure_delete` zeroes freed pages, and `temp_store` keeps conversation text out of temporary files.
const PRAGMAS = `
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = FULL;
  PRAGMA secure_delete = ON;
  PRAGMA temp_store = MEMORY;
`;

interface PendingWrite {
  /** Runs the write, and returns a function to call after the commit, which reports the outcome. */
  apply(): () => void;
  reject(error: unknown): void;
}

const unavailable = (cause: unknown): TurnfoldError =>
  new TurnfoldError("store_unavailable", `The SQLite store failed: ${messageOf(cause)}`, { cause });

/** One connection, with cached statements and group commit. Queries run inside `read` or `write`. */
export class Database {
  readonly #connection: DatabaseSync;
  readonly #statements = new Map<string, StatementSync>();
  #pending: PendingWrite[] = [];
  #nextTruncation: NodeJS.Timeout | undefined;
  /** A write has failed, and none of `PROBE_BYTES` has been made since. */
  #mayBeFull = false;

  constructor(path: string, { readOnly = false } = {}) {
    this.#connection = new DatabaseSync(path, { timeout: LOCK_TIMEOUT_MS, readOnly });
    try {
      if (!readOnly) this.#connection.exec(PRAGMAS);
      (readOnly ? prepareToRead : migrateSchema)(this.#connection);
    } catch (error) {
      this.#connection.close();
      throw error;
    }
  }

  get<Row>(sql: string, ...values: SQLInputValue[]): Row | undefined {
    return this.#statement(sql).get(...values) as Row | undefined;
  }

  all<Row>(sql: string, ...values: SQLInputValue[]): Row[] {
    return this.#statement(sql).all(...values) as Row[];
  }

  iterate<Row>(sql: string, ...values: SQLInputValue[]): Iterable<Row> {
    return this.#statement(sql).iterate(...values) as Iterable<Row>;
  }

  run(sql: string, ...values: SQLInputValue[]): void {
    this.#statement(sql).run(...values);
  }

  /** Runs queries against one consistent view of the database. */
  async read<Result>(queries: () => Result): Promise<Result> {
    return this.#transaction("BEGIN", queries);
  }

  /** Writes made in one turn of the event loop share a commit, and so a disk sync. Each is still atomic. */
  write<Result>(queries: () => Result): Promise<Result> {
    return new Promise((resolve, rejectWrite) => {
      const reject = (error: unknown): void => {
        this.#mayBeFull = true;
        rejectWrite(error);
      };
      const apply = (): (() => void) => {
        this.run("SAVEPOINT write");
        try {
          const result = queries();
          return () => resolve(result);
        } catch (error) {
          // After some errors, such as a full disk, SQLite has already rolled back the whole group.
          if (!this.#connection.isTransaction) throw error;
          this.run("ROLLBACK TO write");
          return () => reject(unavailable(error));
        } finally {
          if (this.#connection.isTransaction) this.run("RELEASE write");
        }
      };
      if (this.#pending.push({ apply, reject }) === 1) setImmediate(() => this.#commitPending());
    });
  }

  /** Costs nothing until a write has failed. From then on it tries one, as no other may come to an unready server. */
  async assertWritable(): Promise<void> {
    if (!this.#mayBeFull) return;
    await this.write(() => {
      this.run(`CREATE TABLE probe AS SELECT zeroblob(${PROBE_BYTES})`);
      this.run("DROP TABLE probe");
    });
    this.#mayBeFull = false;
  }

  /**
   * Empties the write-ahead log, which still holds the earlier contents of deleted pages. A reader, such as a
   * backup, prevents that. Waiting for it would block this process, so it is tried again until it works.
   */
  truncateWriteAheadLog(): void {
    clearTimeout(this.#nextTruncation);
    if (!this.#connection.isOpen || this.#tryToTruncate()) return;
    this.#nextTruncation = setTimeout(() => this.truncateWriteAheadLog(), TRUNCATION_RETRY_MS).unref();
  }

  #tryToTruncate(): boolean {
    this.#connection.exec("PRAGMA busy_timeout = 0");
    try {
      return this.get<{ busy: number }>("PRAGMA wal_checkpoint(TRUNCATE)")?.busy === 0;
    } catch {
      return false;
    } finally {
      this.#connection.exec(`PRAGMA busy_timeout = ${LOCK_TIMEOUT_MS}`);
    }
  }

  close(): void {
    clearTimeout(this.#nextTruncation);
    this.#commitPending();
    if (this.#connection.isOpen) this.#connection.close();
  }

  #commitPending(): void {
    const writes = this.#pending;
    if (writes.length === 0) return;
    this.#pending = [];
    try {
      const reports = this.#transaction("BEGIN IMMEDIATE", () => writes.map((write) => write.apply()));
      for (const report of reports) report();
    } catch (error) {
      for (const write of writes) write.reject(error);
    }
  }

  #transaction<Result>(begin: string, queries: () => Result): Result {
    if (!this.#connection.isOpen) throw unavailable("it is closed");
    try {
      this.run(begin);
      const result = queries();
      this.run("COMMIT");
      return result;
    } catch (error) {
      if (this.#connection.isTransaction) this.run("ROLLBACK");
      throw unavailable(error);
    }
  }

  #statement(sql: string): StatementSync {
    let statement = this.#statements.get(sql);
    if (!statement) this.#statements.set(sql, (statement = this.#connection.prepare(sql)));
    return statement;
  }
}
