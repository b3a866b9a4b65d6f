import type { SummaryProvider, Transport } from "./transport.ts";

/** An SDK is loaded by the first call that needs it, so that other processes do not pay for it. */
export async function loadTransport(provider: SummaryProvider): Promise<Transport> {
  return provider === "anthropic"
    ? (await import("./anthropic-messages.ts")).anthropicMessages
    : (await import("./chat-completions.ts")).chatCompletions;
}
