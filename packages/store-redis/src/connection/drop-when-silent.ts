import type { Redis } from "ioredis";

/** A server that owes a reply and says nothing for this long counts as away. */
export const SILENCE_MS = 3000;
const TICK_MS = 250;

/**
 * Like ioredis's `socketTimeout`, but it counts ticks and not time. That one fires when this process itself was
 * paused, with the replies already waiting in the socket, and so fails writes that were stored.
 */
export function dropWhenSilent(server: Redis): Redis {
  return server.on("connect", () => {
    let bytesRead = 0;
    let silentMs = 0;
    const timer = setInterval(() => {
      const { stream, commandQueue } = server;
      silentMs = commandQueue.length > 0 && stream.bytesRead === bytesRead ? silentMs + TICK_MS : 0;
      bytesRead = stream.bytesRead;
      if (silentMs >= SILENCE_MS) stream.destroy(new Error(`no reply for ${SILENCE_MS} ms`));
    }, TICK_MS).unref();
    server.once("close", () => clearInterval(timer));
  });
}
