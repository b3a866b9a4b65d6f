import { type Client, createClient } from "@turnfold/client";

/** The cookie carries the key. Queries do their own retrying. */
export const clientFor = (tenant?: string): Client => createClient({ baseUrl: "", tenant, maxRetries: 0 });
