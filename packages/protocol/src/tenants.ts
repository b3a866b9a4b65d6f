import { z } from "zod";

export const tenantNameSchema = z
  .string()
  .regex(/^[\w.@-]{1,100}$/, "must be 1 to 100 letters, digits or ._@-");

/** What answers hold in place of a provider key or a header's value. Sent back, it keeps that secret. */
export const HIDDEN_SECRET = "(hidden)";

/** What `tenants.NAME` holds in the config file. The engine checks it as it does that file. */
export const tenantBodySchema = z.record(z.string(), z.unknown());
export type TenantBody = z.infer<typeof tenantBodySchema>;

export const tenantListSchema = z.object({
  tenants: z.array(
    z.object({
      name: z.string(),
      /** Where its settings are: in the store, in the config file, or nowhere, so that it has the server's. */
      source: z.enum(["store", "config", "server"]),
      /** `unusable`: this process refuses its requests. `erasing`: an erasure is running, or was cut short. */
      state: z.enum(["active", "unusable", "erasing"]),
      /** Why it is unusable. */
      problem: z.string().optional(),
      /** Its provider keys are encrypted under a secret other than the first of `TURNFOLD_SECRET`. */
      usesOldSecret: z.boolean(),
      /** Keys that have not been revoked. */
      activeKeys: z.int(),
    }),
  ),
});
export type TenantList = z.infer<typeof tenantListSchema>;

export const keyOwnerSchema = z.union(
  [z.strictObject({ tenant: tenantNameSchema }), z.strictObject({ admin: z.literal(true) })],
  'Say whose key it is: {"tenant": NAME} or {"admin": true}',
);
export type KeyOwner = z.infer<typeof keyOwnerSchema>;

/** What may be shown of a key. */
export const keyInfoSchema = z.object({
  id: z.string(),
  /** `null` for an admin key. */
  tenant: z.string().nullable(),
  createdAt: z.number(),
  revokedAt: z.number().optional(),
});
export type KeyInfo = z.infer<typeof keyInfoSchema>;

export const keyListSchema = z.object({ keys: z.array(keyInfoSchema) });
export type KeyList = z.infer<typeof keyListSchema>;

/** The only answer that ever holds `key`. */
export const createdKeySchema = keyInfoSchema.extend({ key: z.string() });
export type CreatedKey = z.infer<typeof createdKeySchema>;
