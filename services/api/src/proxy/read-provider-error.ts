import type { ProviderError } from "@turnfold/protocol";
import { z } from "zod";

const MAX_MESSAGE_CHARACTERS = 20_000;

const detailSchema = z.object({
  message: z.string(),
  code: z.union([z.string(), z.number()]).nullish().catch(undefined),
  type: z.string().optional().catch(undefined),
});

export function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === "object" && value !== null ? (value as Record<string, unknown>) : undefined;
  } catch {
    return undefined;
  }
}

/** The whole body is the message, since gateways put the provider's own words in fields of their choosing. */
export function readProviderError(body: string, status: number): ProviderError {
  const json = parseObject(body);
  const detail = detailSchema.safeParse(json?.error ?? json).data;
  return {
    status: status === 200 ? undefined : status,
    code: typeof detail?.code === "string" ? detail.code : (detail?.type ?? detail?.code),
    message: (json ? JSON.stringify(json) : body).slice(0, MAX_MESSAGE_CHARACTERS),
  };
}
