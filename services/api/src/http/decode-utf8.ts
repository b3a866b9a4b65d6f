import { TurnfoldError } from "@turnfold/protocol";

export function notUtf8(where = ""): TurnfoldError {
  return new TurnfoldError("invalid_request", `body: not valid UTF-8${where}`);
}

/** Drops a leading byte-order mark, and refuses bytes that a lenient decoder would replace. */
export async function* decodeUtf8(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let offset = 0;
  const decode = (chunk?: Buffer): string => {
    try {
      return decoder.decode(chunk, { stream: chunk !== undefined });
    } catch {
      throw notUtf8(chunk ? `, between bytes ${offset} and ${offset + chunk.length}` : ", at its end");
    }
  };
  for await (const chunk of chunks) {
    yield decode(chunk);
    offset += chunk.length;
  }
  yield decode();
}
