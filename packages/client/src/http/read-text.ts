/** Decodes a body as it arrives. Leaving the loop closes the connection, as does a silence of `idleMs`. */
export async function* readText(body: ReadableStream<Uint8Array>, idleMs?: number): AsyncGenerator<string> {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  // Canceling a stream that has already failed rejects, with the error that `read` has thrown.
  const close = (): void => void reader.cancel().catch(() => {});
  try {
    for (;;) {
      const timer = idleMs === undefined ? undefined : setTimeout(close, idleMs);
      const { done, value } = await reader.read().finally(() => clearTimeout(timer));
      if (done) return;
      yield decoder.decode(value, { stream: true });
    }
  } finally {
    close();
  }
}

/** Regroups text into chunks of whole lines. */
export async function* wholeLines(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let rest = "";
  for await (const chunk of chunks) {
    const end = chunk.lastIndexOf("\n") + 1;
    if (end > 0) yield rest + chunk.slice(0, end);
    rest = end > 0 ? chunk.slice(end) : rest + chunk;
  }
  if (rest) yield rest;
}
