import type { ProviderError } from "@turnfold/protocol";
import { z } from "zod";

const MAX_MESSAGE_CHARACTERS = 20_000;

const detailSchema = z.object({
  message: z.string(),
  code: z.union([z.string(), z.number()]).nullish().catch(undefined),
  type: z.string().optional().catch(undefined),
});

/** Text that is no JSON object has no fields. */
export function parseFields(text: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === "object" && value !== null ? (value as Record<string, unknown>) : {};
  } catch {
    return {};
  }
}

/** The whole body is the message, since gateways put the provider's own words in fields of their choosing. */
export function rejectionIn(body: Record<string, unknown>, text = ""): ProviderError {
  const detail = detailSchema.safeParse(body.error ?? body).data;
  return {
    code: typeof detail?.code === "string" ? detail.code : (detail?.type ?? detail?.code),
    message: (Object.keys(body).length > 0 ? JSON.stringify(body) : text).slice(0, MAX_MESSAGE_CHARACTERS),
  };
}
