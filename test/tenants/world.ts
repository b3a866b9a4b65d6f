import { createClient } from "@turnfold/client";
import { onTestFinished } from "vitest";
import { serverForTest } from "../api/requests.ts";
import type { TestServer, TestServerOptions } from "../support/api.ts";
import { startStandIn } from "../support/stand-in.ts";

export const SECRET = "a".repeat(32);
export const OWN_KEY = "own-provider-key";

export const clientOf = ({ url }: Pick<TestServer, "url">, apiKey?: string) =>
  createClient({ baseUrl: url, apiKey, maxRetries: 0 });

/** The server's model, and one that only its own key opens. */
export async function startModels() {
  const [shared, own] = await Promise.all([startStandIn(), startStandIn({ apiKey: OWN_KEY })]);
  for (const model of [shared, own]) onTestFinished(() => model.close());
  const env = {
    TURNFOLD_SECRET: SECRET,
    TURNFOLD_SUMMARY_MODEL: "shared",
    OPENAI_BASE_URL: shared.url,
    OPENAI_API_KEY: "unused",
    TURNFOLD_UPSTREAM_URL: shared.url,
  };
  const endpoint = { baseUrl: own.url, apiKey: OWN_KEY };
  const section = {
    summarizer: { model: "own", ...endpoint, headers: { "x-team": "secret-header" } },
    upstream: endpoint,
  };
  return { shared, own, env, section };
}

export async function startWorld(options: TestServerOptions) {
  const models = await startModels();
  const server = await serverForTest({ env: models.env, ...options });
  const { key: adminKey } = await server.createKey({ admin: true });
  return { ...models, server, adminKey, admin: clientOf(server, adminKey) };
}
