import { randomBytes } from "node:crypto";
import type { PageSize } from "@turnfold/engine";
import { inOneStep, piecesOf } from "@turnfold/slices";
import type { Connection } from "../connection/connection.ts";
import type { LogKeys } from "../key-names.ts";
import { runScript } from "../scripts/index.ts";
import { decodeRecord, encodeRecord, IN_PIECES, textsOf } from "./records.ts";

const PIECE_CHARACTERS = 512 * 1024;

/** What a record in pieces holds in place of its texts. */
interface PieceList {
  names: string[];
  lengths: number[];
}

/**
 * Redis serves nobody else while it takes a command, so a large write's texts go ahead of it, a piece at a time.
 * The write itself then holds only their names.
 */
export class PieceWriter {
  /** False once a piece has met a conflict. No more are stored from then on. */
  isCurrent = true;
  readonly names: string[] = [];
  readonly #token = randomBytes(9).toString("base64url");
  readonly #connection: Connection;
  readonly #keys: LogKeys;
  readonly #expected: { incarnation: string; version: number; isHidden: boolean };

  constructor(
    connection: Connection,
    keys: LogKeys,
    expected: { incarnation: string; version: number; isHidden: boolean },
  ) {
    this.#connection = connection;
    this.#keys = keys;
    this.#expected = expected;
  }

  /** Answers the record that stands for these texts. */
  async store(texts: readonly string[]): Promise<Buffer> {
    const { incarnation, version, isHidden } = this.#expected;
    const first = this.names.length;
    for (const piece of piecesOf(texts.join(""), PIECE_CHARACTERS)) {
      if (!this.isCurrent) break;
      const name = `${this.#token}:${this.names.length}`;
      this.names.push(name);
      const values = [incarnation, version, name, await encodeRecord([piece]), Number(isHidden)];
      const isStored = await this.#connection.run((client) =>
        runScript(client, "storePiece", [this.#keys.head, this.#keys.pieces], values),
      );
      this.isCurrent = isStored === 1;
    }
    const list: PieceList = { names: this.names.slice(first), lengths: texts.map((text) => text.length) };
    return Buffer.from(String.fromCharCode(IN_PIECES) + JSON.stringify(list));
  }

  /** Only for a write that was certainly not stored. Pieces that stay are erased with the session. */
  async discard(): Promise<void> {
    if (this.names.length > 0)
      await this.#connection.run((client) => client.hdel(this.#keys.pieces, ...this.names)).catch(() => {});
  }
}

/** The texts of any record. Answers `undefined` if a piece is gone. */
export async function readRecord(
  connection: Connection,
  keys: LogKeys,
  record: Buffer,
  admit: PageSize["admit"],
): Promise<string[] | undefined> {
  if (record[0] !== IN_PIECES) return decodeRecord(record);
  const { names, lengths } = JSON.parse(record.toString("utf8", 1)) as PieceList;
  const pieces: string[] = [];
  for (const name of names) {
    await admit?.(pieces.length * PIECE_CHARACTERS);
    const piece = await connection.run((client) => client.hgetBuffer(keys.pieces, name));
    if (!piece) return undefined;
    pieces.push(...(await decodeRecord(piece)));
  }
  return inOneStep(() => textsOf(pieces.join(""), lengths));
}
