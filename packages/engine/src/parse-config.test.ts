import { expect, it } from "vitest";
import { parseConfig } from "./parse-config.ts";

const parse = (config: object) => parseConfig(config, { text: JSON.stringify(config, undefined, 2) });
const tenant = (acme: object) => ({ tenants: { acme } });

it.each([
  [tenant({ summariser: { model: null } }), "tenants.acme.summariser (line 4)", "summarizer"],
  [tenant({ compaction: { enable: false } }), "tenants.acme.compaction.enable (line 5)", "enabled"],
  [tenant({ compaction: { modelOverrides: { m: { reserve: 1 } } } }), "m.reserve (line 7)", "reserveTokens"],
  [tenant({ theme: "dark" }), "tenants.acme.theme (line 4)", ""],
  [tenant({ settings: { compation: {} } }), "settings.compation (line 5)", "compaction"],
  [{ theme: "dark", summariser: {} }, "summariser (line 3)", "summarizer"],
  [{ tenant: {} }, "tenant (line 2)", "tenants"],
  [{ limtis: {} }, "limtis (line 2)", "limits"],
  [{ HOOK_TIMEOUT_MS: 1 }, "HOOK_TIMEOUT_MS (line 2)", "hookTimeoutMs"],
  [{ limits: { bodyByte: 1 } }, "limits.bodyByte (line 3)", "bodyBytes"],
  [{ upstream: { model: ["a"] } }, "upstream.model (line 3)", "models"],
])("refuses %j", (config, place, nearest) => {
  expect(() => parse(config)).toThrow(`${place}: unknown key, the nearest is "${nearest}`);
});

it("refuses a summarizer under settings, where it would go unread", () => {
  expect(() => parse(tenant({ settings: { summarizer: { model: null } } }))).toThrow(
    "does not belong under settings",
  );
});

it("takes any field in a summarizer's body, and any header", () => {
  const summarizer = { body: { top_k: 1 }, headers: { "x-team": "a" } };
  expect(parse(tenant({ summarizer }))).toEqual(tenant({ summarizer }));
});

it("takes Pi's settings, as the file and as a tenant's settings", () => {
  const names = `autocompleteMaxVisible cacheWarming codemode collapseChangelog defaultModel defaultProjectTrust
    defaultProvider defaultThinkingLevel defaultTools doubleEscapeAction editorPaddingX enableAnalytics
    enableSkillCommands enabledModels externalEditor followUpMode fullscreenScrollbar hideThinkingBlock
    httpIdleTimeoutMs httpProxy images markdown modelThinkingLevels notices npmCommand outputPad packages prompts
    quietStartup selfUpdateCommand sessionDir shellCommandPrefix shellPath showHardwareCursor skills steeringMode
    terminal theme themes thinkingBudgets transport treeFilterMode tuiMode warnings websocketConnectTimeoutMs`;
  const settings = {
    ...Object.fromEntries(names.split(/\s+/).map((name) => [name, true])),
    extensions: [],
    branchSummary: { reserveTokens: 1 },
    retry: { maxRetries: 2, provider: { maxRetries: 0 } },
  };
  const read = { retry: { maxRetries: 2 } };
  expect(parse({ ...settings, ...tenant({ settings }) })).toMatchObject({
    ...read,
    ...tenant({ settings: read }),
  });
});
