import type { SharedV4ProviderOptions } from "@ai-sdk/provider";

export interface WithOptions {
  providerOptions?: SharedV4ProviderOptions;
}

/** An option under any provider's name: Claude's are under `anthropic`, `bedrock` or a name that the caller chose. */
export function optionOf({ providerOptions = {} }: WithOptions, name: string): unknown {
  return Object.values(providerOptions).find((options) => options?.[name] != null)?.[name];
}

export function withoutOption<Holder extends WithOptions>(holder: Holder, name: string): Holder {
  if (optionOf(holder, name) === undefined) return holder;
  const byProvider = Object.entries(holder.providerOptions!).map(([provider, options]) => [
    provider,
    { ...options, [name]: undefined },
  ]);
  return { ...holder, providerOptions: Object.fromEntries(byProvider) as SharedV4ProviderOptions };
}
