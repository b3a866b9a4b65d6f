// The facts that the table's sources lack. Names are written as `parseModelName` gives them.

interface CacheRule {
  models: RegExp;
  leastTokens: number;
  needsMarkers: boolean;
  seconds: number;
}

/** For a vendor that promises no lifetime. It is the shortest that any other promises. */
export const ASSUMED_CACHE_SECONDS = 300;

const ANTHROPIC = { needsMarkers: true, seconds: 300 };

/** From the vendors' guides to prompt caching. The first match holds. Where minimums vary, this is the largest. */
export const CACHE_RULES: readonly CacheRule[] = [
  { models: /^claude-((opus|fable|mythos)-5|(sonnet|haiku)-5-[5-9])\b/, leastTokens: 512, ...ANTHROPIC },
  { models: /^claude-(opus-4-8|sonnet-[45])\b/, leastTokens: 1024, ...ANTHROPIC },
  { models: /^claude-opus-4-7\b/, leastTokens: 2048, ...ANTHROPIC },
  { models: /^claude-/, leastTokens: 4096, ...ANTHROPIC },
  { models: /^gpt-(5-[6-9]|6)\b/, leastTokens: 1024, needsMarkers: false, seconds: 1800 },
  { models: /^(gpt-\d|o\d|codex-|chat-latest)/, leastTokens: 2048, needsMarkers: false, seconds: 300 },
  { models: /^gemini-/, leastTokens: 4096, needsMarkers: false, seconds: ASSUMED_CACHE_SECONDS },
];

/** A name that is not in the table, and starts like this, has the limits of the listed model. */
export const FAMILIES: Readonly<Record<string, string>> = {
  "claude-3-": "claude-3-haiku",
  "claude-haiku-4-": "claude-haiku-4-5",
  "claude-haiku-5-": "claude-haiku-5-5",
  "claude-mythos-5-": "claude-fable-5",
  "claude-sonnet-4-7-": "claude-sonnet-4-6",
  "claude-sonnet-4-8-": "claude-sonnet-4-6",
  "gemini-2-": "gemini-2-5-flash",
  "gemini-3-": "gemini-3-5-flash",
  "gemini-4-": "gemini-4-neon",
  // The smaller of OpenAI's two sizes, which also ends at the price step of the larger.
  "gpt-6-": "gpt-5",
  "kimi-k2-7-": "kimi-k2-7-code",
  "mistral-medium-260": "mistral-medium-2604",
  "mistral-small-260": "mistral-small-2603",
};

export const MODEL_ALIASES: ReadonlyMap<string, string> = new Map([["gpt-5-6", "gpt-5-6-sol"]]);

/** Other spellings of the table's hosts, as LangChain, LiteLLM and the AI SDK write them. */
export const HOST_ALIASES: ReadonlyMap<string, string> = new Map([
  ["fireworks_ai", "fireworks"],
  ["gemini", "gemini-api"],
  ["google_genai", "gemini-api"],
  ["together_ai", "together"],
  ["togetherai", "together"],
]);
