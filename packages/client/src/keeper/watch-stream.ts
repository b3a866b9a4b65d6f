/**
 * Shows each chunk to `inspect`, which says whether the model's output has begun. Until it has, the chunks are
 * held back and this does not resolve, so a rejection that arrives inside the stream can be retried unseen.
 */
export async function watchStream<Chunk>(
  stream: ReadableStream<Chunk>,
  inspect: (chunk: Chunk) => Promise<boolean>,
): Promise<ReadableStream<Chunk>> {
  const reader = stream.getReader();
  const held: Chunk[] = [];
  for (let begun = false; !begun;) {
    const { done, value } = await reader.read();
    if (done) break;
    held.push(value);
    begun = await inspect(value);
  }
  return new ReadableStream<Chunk>({
    start: (controller) => held.splice(0).forEach((chunk) => controller.enqueue(chunk)),
    async pull(controller) {
      const { done, value } = await reader.read();
      if (done) return controller.close();
      await inspect(value);
      controller.enqueue(value);
    },
    cancel: (reason) => reader.cancel(reason),
  });
}
