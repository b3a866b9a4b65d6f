import { type PoolClient, TypeOverrides, types } from "pg";
import { encodeValue, type Value } from "./encode-value.ts";
import { unescapeText } from "./escape-text.ts";

/** A server that sends nothing for this long while a reply is due is treated as down. */
export const SILENCE_MS = 5000;
const TICK_MS = 250;

const PARSERS = new TypeOverrides();
PARSERS.setTypeParser(types.builtins.TEXT, unescapeText);
PARSERS.setTypeParser(types.builtins.INT8, Number);

/**
 * The statement has no name, so nothing of it stays on a connection that a pooler gives to another client.
 * Silence is counted in timer ticks: a deadline would also pass while this process is paused, with the reply
 * waiting in the socket, and so fail a write that was stored.
 */
export async function runStatement<Row>(client: PoolClient, text: string, values: Value[]): Promise<Row[]> {
  const socket = client.connection.stream;
  let silentMs = 0;
  const onData = (): void => void (silentMs = 0);
  socket.on("data", onData);
  const timer = setInterval(() => {
    if ((silentMs += TICK_MS) >= SILENCE_MS) socket.destroy(new Error(`no reply for ${SILENCE_MS} ms`));
  }, TICK_MS);
  try {
    return (await client.query({ text, values: values.map(encodeValue), types: PARSERS })).rows as Row[];
  } finally {
    clearInterval(timer);
    socket.off("data", onData);
  }
}
