import type { Redis } from "ioredis";

/** A server that sends nothing for this long while a reply is due is treated as down. */
export const SILENCE_MS = 3000;
const TICK_MS = 250;

/**
 * Replaces ioredis's `socketTimeout`, which also fires after this process was paused, even though the replies
 * are waiting in the socket, and so fails writes that were stored. Counting timer ticks avoids that.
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
