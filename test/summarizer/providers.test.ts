import { createEngine, type Config, parseConfig } from "@turnfold/engine";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { startStandIn, writeSummary } from "../support/stand-in.ts";
import type { StandIn, StandInRequest } from "../support/stand-in.ts";
import { useStores } from "../support/stores.ts";
import { assistant, requestFor, user } from "./spans.ts";
import { startSummarizer } from "./start-summarizer.ts";

const request = requestFor([user("Rename the billing module."), assistant("Done.")]);

describe.each([
  ["openai", "/v1/chat/completions", "authorization"],
  ["anthropic", "/v1/messages", "x-api-key"],
  ["azure", "/v1/chat/completions", "api-key"],
] as const)("the provider %s", (provider, path, keyHeader) => {
  it.each([true, false])("gets its key, headers and fields (stream: %s)", async (stream) => {
    const extras = { apiKey: "secret", headers: { "X-Team": "a" }, body: { temperature: 0, stream } };
    const { standIn, summarizer } = await startSummarizer({ apiKey: "secret" }, { provider, ...extras });
    const { body, usage } = await summarizer.summarize(request);
    expect(standIn.requests).toMatchObject([
      { path, stream, outputCap: 16_384, headers: { "x-team": "a" }, body: { temperature: 0 } },
    ]);
    const sent = standIn.requests[0]!;
    expect(sent.headers[keyHeader]).toContain("secret");
    expect(body).toBe(writeSummary(sent));
    expect(usage!.input).toBe(sent.inputTokens);
  });

  it("takes nothing from the environment", async () => {
    onTestFinished(() => void vi.unstubAllEnvs());
    const other = await startSummarizer();
    for (const vendor of ["OPENAI", "AZURE_OPENAI", "ANTHROPIC"]) {
      for (const name of ["API_KEY", "AUTH_TOKEN", "ADMIN_KEY", "ORG_ID", "PROJECT_ID", "API_VERSION"])
        vi.stubEnv(`${vendor}_${name}`, "ambient");
      vi.stubEnv(`${vendor}_CUSTOM_HEADERS`, "x-extra: ambient");
      vi.stubEnv(`${vendor}_BASE_URL`, other.standIn.url);
    }
    const { standIn, summarizer } = await startSummarizer({}, { provider });
    await summarizer.summarize(request);
    expect(standIn.requests).toHaveLength(1);
    expect(JSON.stringify(standIn.requests[0]!.headers)).not.toMatch(/ambient|unused|authorization|api-key/);
  });

  it("tells an outage from a refusal, and learns a lower cap", async () => {
    const { standIn, summarizer } = await startSummarizer({ maxOutputTokens: 3000 }, { provider });
    standIn.failNext([
      { status: 529, retryAfterSeconds: 2 },
      "reset",
      { status: 401 },
      "apology",
      "tool_call",
    ]);
    for (const facts of [
      { outage: true, fatal: false, retryAfterMs: 2000 },
      { outage: true, fatal: false },
      { outage: false, fatal: true },
      { outage: false, fatal: false, message: expect.stringContaining("called a tool") },
    ]) {
      await expect(summarizer.summarize(request)).rejects.toMatchObject(facts);
    }
    expect(standIn.requests.at(-1)!.outputCap).toBe(3000);
  });
});

it("leaves room for the text beside a thinking budget", async () => {
  const body = { thinking: { type: "enabled", budget_tokens: 20_000 } };
  const { standIn, summarizer } = await startSummarizer({}, { provider: "anthropic", body });
  await summarizer.summarize(request);
  expect(standIn.requests[0]!.outputCap).toBeGreaterThan(25_000);
});

describe("the configuration", () => {
  const stores = useStores("sqlite", "suite");
  const messages = [user("One."), assistant("Two. ".repeat(1000)), user("Three."), assistant("Four.")];

  /** The request that a tenant's compaction sends. The environment points at the same stand-in. */
  async function sentUnder(configFor: (standIn: StandIn) => Config): Promise<StandInRequest> {
    const standIn = await startStandIn();
    onTestFinished(() => standIn.close());
    const config = parseConfig({ ...configFor(standIn), compaction: { keepRecentTokens: 1 } });
    const env = { OPENAI_BASE_URL: standIn.url, OPENAI_API_KEY: "shared-env" };
    const engine = createEngine({ store: await stores.open(), config, env });
    const work = await engine.startWork({ concurrency: 1 });
    onTestFinished(() => work.close(0));
    await engine.sessions("acme").append("s", { format: "generic", messages });
    await engine.sessions("acme").compact("s");
    return standIn.requests[0]!;
  }

  const shared = {
    model: "m",
    apiKey: "shared-key",
    headers: { "x-a": "shared-header" },
    body: { user: "shared-field" },
  };
  const withTenant = (summarizer: Config["summarizer"]): Config => ({
    summarizer: shared,
    tenants: { acme: { summarizer } },
  });
  const sharedIn = ({ headers, body }: StandInRequest): string[] =>
    (JSON.stringify([headers, body]).match(/shared-\w+/g) ?? []).sort();

  it("passes the key, headers and fields on to a tenant at the same endpoint", async () => {
    const sent = await sentUnder(() => withTenant({ model: "other", provider: "openai" }));
    expect(sharedIn(sent)).toEqual(["shared-field", "shared-header", "shared-key"]);
  });

  it.each([
    ["openai", "/v1", "/v1/chat/completions"],
    ["anthropic", "", "/v1/messages"],
    ["azure", "", "/openai/v1/chat/completions"],
    ["azure", "/openai/v1/", "/openai/v1/chat/completions"],
    ["azure", "?api-version=2024-10-21", "/openai/deployments/m/chat/completions?api-version=2024-10-21"],
    [
      "azure",
      "/openai/deployments/d/chat/completions?api-version=1",
      "/openai/deployments/d/chat/completions?api-version=1",
    ],
  ] as const)("passes none of them to %s at a tenant's URL %j", async (provider, suffix, path) => {
    const sent = await sentUnder(({ origin }) => withTenant({ provider, baseUrl: origin + suffix }));
    expect([sent.path, sharedIn(sent)]).toEqual([path, []]);
  });

  it.each([
    ["anthropic", "needs an apiKey"],
    ["azure", "needs a baseUrl"],
  ] as const)("gives %s neither the key nor the URL of another provider", async (provider, message) => {
    await expect(sentUnder(() => withTenant({ provider }))).rejects.toThrow(message);
  });

  it.each([
    { provider: "gemini" },
    { body: { messages: [] } },
    { headers: { a: "b\nc: d" } },
    { headers: { "a b": "c" } },
  ])("refuses %j", (summarizer) => expect(() => parseConfig({ summarizer })).toThrow(/^summarizer/));
});
