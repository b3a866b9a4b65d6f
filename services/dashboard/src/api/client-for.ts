import { type Client, createClient } from "@turnfold/client";

/** The header keeps the page's reads out of the rate limit of the tenant's agents. */
const fetchAsDashboard: typeof fetch = (url, init) => {
  const headers = new Headers(init?.headers);
  headers.set("x-turnfold-dashboard", "1");
  return fetch(url, { ...init, headers });
};

/** The cookie carries the key. Queries do their own retrying. */
export const clientFor = (tenant?: string): Client =>
  createClient({ baseUrl: "", tenant, maxRetries: 0, fetch: fetchAsDashboard });
