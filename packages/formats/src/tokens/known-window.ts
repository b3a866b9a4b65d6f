import * as openAiModels from "gpt-tokenizer/models";

const OPENAI_WINDOWS = new Map<string, number>();
for (const [name, model] of Object.entries(
  openAiModels as Record<string, { context_window?: number; max_input_tokens?: number }>,
)) {
  if (model.context_window)
    OPENAI_WINDOWS.set(name, Math.min(model.context_window, model.max_input_tokens ?? Infinity));
}

/** Only hosted models are listed. An open model's window depends on who serves it. */
const FAMILY_WINDOWS: Array<[RegExp, number]> = [
  [/^claude-(opus|sonnet)-4[-.][678](?!\d)|^claude-(opus|sonnet|haiku|fable)-5(?!\d)/, 1_000_000],
  [/^claude-(3|(opus|sonnet|haiku)-4)(?!\d)/, 200_000],
  [
    /^gemini-(2\.[05]|3(\.\d)?)-(pro|flash)(?!.*(image|tts|audio|live))|^gemini-(pro|flash|flash-lite)-latest$/,
    1_048_576,
  ],
  // The size that Pi runs these at. The tokenizer's table does not have them yet.
  [/^gpt-6(\.\d)?-(astra|luna|sol|terra)$/, 272_000],
  [/^grok-4\.3(?!\d)/, 1_000_000],
  [/^grok-4\.[567](?!\d)/, 500_000],
  [/^deepseek-(flash|v4-pro)$/, 1_000_000],
  [/^codestral-(2508|latest)$/, 256_000],
  [/^mistral-(large-2512|(medium|small)-(260\d|latest))$|^magistral-medium-latest$/, 262_144],
  [/^kimi-k2\.[67](?!\d)/, 262_144],
  [/^kimi-k3(\.1)?(-|$)/, 1_048_576],
  [/^glm-5\.[34](?!\d)/, 1_000_000],
  [/^minimax-m2\.7(?!\d)/, 204_800],
  [/^minimax-m(3|3\.1|4)(-|$)/, 1_000_000],
];

/** Without the provider's prefix (`openai/`, `openai:`, Bedrock's `us.anthropic.`) or a fine-tune's wrapping. */
function bareName(model: string): string {
  const name = model.toLowerCase().slice(model.lastIndexOf("/") + 1);
  return name.replace(/^ft:([^:]+):.*/, "$1").replace(/^(openai:|anthropic:|([a-z]+\.)?anthropic\.)/, "");
}

/** The most input that a model takes, or `undefined` if it is not known. */
export function knownWindow(model: string): number | undefined {
  const name = bareName(model);
  return (
    OPENAI_WINDOWS.get(name) ??
    OPENAI_WINDOWS.get(name.replace(/-\d{4}-\d\d-\d\d$/, "")) ??
    FAMILY_WINDOWS.find(([family]) => family.test(name))?.[1]
  );
}

/** Whether the model's own tokenizer is the one that `countText` uses, or close to it. */
export function isOpenAiModel(model: string): boolean {
  const name = bareName(model);
  return OPENAI_WINDOWS.has(name) || /^(gpt-(\d|oss)|chatgpt-|codex-|o\d(-|$))/.test(name);
}
