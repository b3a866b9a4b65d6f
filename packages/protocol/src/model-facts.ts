/** In dollars a million tokens. */
export interface Prices {
  input: number;
  /** Equal to `input` where there is no cache. */
  cacheRead: number;
  /** Equal to `input` where a write costs nothing extra. */
  cacheWrite: number;
  output: number;
  /** How long an unused cache entry lives. 0 where there is no cache. */
  cacheSeconds: number;
}

export interface ModelFacts {
  /** Input and output together. */
  contextWindow: number;
  /** Set only where the vendor limits input apart from output. */
  inputLimit?: number;
  prices?: Prices;
  /** A request with more input than `aboveTokens` is billed whole at these prices. */
  priceStep?: { aboveTokens: number; prices: Prices };
  /** The shortest prefix that is cached, and whether the request must ask for caching. */
  cache?: { leastTokens: number; needsMarkers: boolean };
}
