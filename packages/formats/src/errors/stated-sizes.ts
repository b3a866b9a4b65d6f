export interface StatedSizes {
  contextWindow?: number;
  inputTokens?: number;
  outputTokens?: number;
}

/** `#` in a pattern is the number to read. The first pattern that matches wins. */
function reader(...patterns: RegExp[]): (text: string) => number | undefined {
  const expanded = patterns.map(
    ({ source }) => new RegExp(source.replace("#", String.raw`(?<!\d)(?<count>\d{1,9})(?!\d)`)),
  );
  return (text) => {
    for (const pattern of expanded) {
      const count = pattern.exec(text)?.groups?.count;
      if (count) return Number(count) || undefined;
    }
    return undefined;
  };
}

const readWindow = reader(
  /\d{1,9} \+ \d{1,9} > #/,
  /tokens > # maximum/,
  /(context[ _](length|window|size|limit)|max(imum)?( allowed)?[ _](prompt|input|sequence|model)[ _]len(gth)?|n_ctx)( is| of| limit)?( only)?["':=( ]{1,4}#/,
  /with # maximum context length/,
  /(configured limit of|max size:|limit for this model is|must have less than) # tokens/,
  /(tokens allowed|token limit|while limit is|exceeds the limit of|exceeds? the maximum( allowed)? length( of)?)[:( ]{1,3}#/,
  /tokens (in the prompt|\(prompt and prediction\)) cannot exceed #/,
  /(max_new_tokens.? must be <=|range of input length should be \[1,) ?#/,
);

const readInput = reader(
  /# \+ \d{1,9} > \d/,
  /# tokens > \d/,
  /(messages resulted in|request contains|current length is|prompt contains|given:|token count( of)?|total length|input length|n_prompt_tokens|n_keep|keep the first|prompt \(length|prompt length|- received)["':( ]{1,4}#/,
  /# (tokens )?(in the messages|in your prompt|of text input|input tokens|from the input)/,
  /(request|input|prompt)( \(| length \(| contains | has )# tokens/,
  /requested( about|:)? #(?! output)/,
);

const readOutput = reader(
  /\d \+ # > \d/,
  /# (tokens )?(in|for) the (completion|output)/,
  /requested # output tokens/,
  /and # .?max_new_tokens/,
  /tokens.? is too large: #/,
);

/** The sizes that an overflow error states, in tokens. Limits in bytes or characters are not windows. */
export function statedSizes(message: string): StatedSizes {
  if (/\b(bytes|characters|chars)\b|\d ?[kmg]i?b\b/.test(message) && !/\d tokens/.test(message)) return {};
  const text = message.replaceAll(/(?<=\d),(?=\d{3}(?!\d))/g, "");
  const sizes = {
    contextWindow: readWindow(text),
    inputTokens: readInput(text),
    outputTokens: readOutput(text),
  };
  return Object.fromEntries(Object.entries(sizes).filter(([, count]) => count !== undefined));
}

const BYTES_IN: Record<string, number> = { b: 1, k: 1e3, m: 1e6, g: 1e9 };

/** The limit that an error states in bytes. If it also states the request's size, the limit is the smaller. */
export function statedBytes(message: string): number | undefined {
  const stated = message.matchAll(/(?<![\d,.])(\d[\d,]{0,14}(?:\.\d{1,3})?) ?(bytes|[kmg]i?b)\b/g);
  const sizes = Array.from(
    stated,
    ([, count, unit]) => Number(count!.replaceAll(",", "")) * BYTES_IN[unit![0]!]!,
  );
  return sizes.length > 0 ? Math.min(...sizes) || undefined : undefined;
}
