import {
  type ConfigureRequest,
  type FormatName,
  type Message,
  type SessionStatus,
  TurnfoldError,
} from "@turnfold/protocol";
import { isObject } from "@turnfold/protocol/json";
import type { Format } from "../format.ts";
import { applyChanges } from "../log/config-changes.ts";
import { type ConfigChanges, LOG_FORMAT_VERSION } from "../log/events.ts";
import { modelOf, type ThreadConfig } from "../log/state.ts";
import { asText, countMessages, type CountText } from "../tokens/count-view.ts";
import { upFrontTools } from "../tokens/deferred-tools.ts";
import { assertWorkable } from "../tokens/resolve-settings.ts";
import type { Decision } from "./decision.ts";
import { currentDraft, dropDraft, isLimitFarAbove } from "./drafts.ts";
import { statusOf } from "./status-of.ts";

/** Of JSON. These values are part of the state, which every request loads. The prompt's exceeds any window. */
const MOST_CHARACTERS = {
  metadata: 16_384,
  settings: 65_536,
  system: 8_000_000,
  tools: 8_000_000,
  leadingSystem: 8_000_000,
};
const PLAIN_FIELDS = [
  "contextWindow",
  "model",
  "observedModel",
  "maxOutputTokens",
  "perRequest",
  "metadata",
  "ttlSeconds",
] as const;

export const PROMPT_PARTS = ["system", "tools", "leadingSystem"] as const;

export interface ConfigUpdate extends ConfigureRequest {
  leadingSystem?: Message[] | null;
  maxOutputTokens?: number | null;
  observedModel?: string;
  perRequest?: ThreadConfig["perRequest"] | null;
}

/** `PUT`: the settings are for every thread, and the rest is for the main one. */
export function configureSession(
  decision: Decision,
  input: { id: string; request: ConfigureRequest },
): () => SessionStatus {
  const { settings } = input.request;
  const { threads, mainThreadId, version } = decision.session;
  if (version === 0) decision.record({ type: "session_created", formatVersion: LOG_FORMAT_VERSION });
  for (const { id } of threads) {
    decision.switchTo(id);
    const before = decision.settings;
    configure(decision, id === mainThreadId ? input.request : { settings });
    if (isLimitFarAbove(decision, before.limit) && !currentDraft(decision.state)?.cut.forJournal)
      dropDraft(decision, "outdated");
  }
  decision.switchTo(mainThreadId);
  return () => statusOf(decision, input.id);
}

/** Records what differs from the configuration, and nothing if nothing does. */
export function configure(decision: Decision, update: ConfigUpdate): void {
  const { format, deps } = decision;
  const config = { ...decision.session.config, ...decision.state.config };
  const changes: ConfigChanges = {};
  for (const key of PLAIN_FIELDS)
    if (differs(update[key], config[key])) Object.assign(changes, { [key]: update[key] });
  const settings = update.settings && mergeDeep(config.settings, update.settings);
  if (differs(settings, config.settings)) changes.settings = settings;
  if (Object.keys(changes).length > 0) recordChecked(decision, changes);

  // Each large value has an event of its own, which the log stores as the difference from the one before.
  for (const key of PROMPT_PARTS) {
    const value = update[key];
    if (!differs(value, config[key]?.value)) continue;
    assertSize(key, value);
    const tokens = value ? countPromptPart(key, value, format, deps.countText) : 0;
    decision.record({ type: "configured", changes: { [key]: value === null ? null : { value, tokens } } });
  }
}

export function countPromptPart(
  key: (typeof PROMPT_PARTS)[number],
  value: string | unknown[],
  format: Format,
  countText: CountText,
): number {
  if (key === "leadingSystem") return countMessages(value as Message[], format, countText);
  return countText(asText(key === "tools" ? upFrontTools(value as unknown[]) : value));
}

const differs = (next: unknown, current: unknown): boolean =>
  next !== undefined &&
  (typeof next === "object" ? JSON.stringify(next) !== JSON.stringify(current ?? null) : next !== current);

function assertSize(key: keyof typeof MOST_CHARACTERS, value: unknown): void {
  if (!value || JSON.stringify(value).length <= MOST_CHARACTERS[key]) return;
  const field = key === "leadingSystem" ? "The leading system messages" : `${key}:`;
  throw new TurnfoldError(
    "too_large",
    `${field} may hold at most ${MOST_CHARACTERS[key]} characters of JSON`,
  );
}

export function assertSizes({ metadata, settings, ...counted }: ConfigChanges): void {
  assertSize("metadata", metadata);
  assertSize("settings", settings);
  for (const key of PROMPT_PARTS) assertSize(key, counted[key]?.value);
}

function recordChecked(decision: Decision, changes: ConfigChanges): void {
  assertSizes(changes);
  const { config } = decision.state;
  const next = applyChanges(config, changes);
  if ("contextWindow" in changes || modelOf(next) !== modelOf(config)) {
    if (config.learnedWindow) changes.learnedWindow = null;
    if (config.cutsInput) changes.cutsInput = null;
    if (config.learnedOutputTokens) changes.learnedOutputTokens = null;
  }
  if (["contextWindow", "model", "settings", "maxOutputTokens"].some((key) => key in changes))
    assertWorkable(next, decision.deps);
  decision.record({ type: "configured", changes });
}

/** The first messages fix a session's format. */
export function claimFormat(decision: Decision, format: FormatName): void {
  const current = decision.session.config.format;
  if (current === undefined) decision.record({ type: "configured", changes: { format } });
  else if (current !== format)
    throw new TurnfoldError(
      "invalid_request",
      `format: this session holds ${current} messages, not ${format}`,
    );
}

function mergeDeep<Value>(base: Value | undefined, update: Value): Value {
  if (!isObject(base) || !isObject(update)) return update ?? (base as Value);
  const merged = Object.entries(update).map(([key, value]) => [key, mergeDeep(base[key], value)]);
  return { ...base, ...Object.fromEntries(merged) } as Value;
}
