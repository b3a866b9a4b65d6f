import { z } from "zod";

export const loginRequestSchema = z.strictObject({ key: z.string().trim().min(1).max(200) });

/** Who the server takes the caller to be. */
export const identitySchema = z.object({
  tenant: z.string(),
  admin: z.boolean(),
  /** False until the first key is made. */
  keysRequired: z.boolean(),
  store: z.enum(["sqlite", "redis", "postgres"]),
});
export type Identity = z.infer<typeof identitySchema>;
