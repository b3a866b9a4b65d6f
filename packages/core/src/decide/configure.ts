import { type ConfigureRequest, type FormatName, type Message, TurnfoldError } from "@turnfold/protocol";
import { applyChanges, modelOf } from "../log/evolve.ts";
import type { Counted, SessionConfig } from "../log/state.ts";
import { assertWorkable } from "../tokens/budget.ts";
import { asText, countView } from "../tokens/count-view.ts";
import type { Decision } from "./decision.ts";
import { dropDraft } from "./drafts.ts";

const MOST_METADATA_CHARACTERS = 16_384;

export interface ConfigUpdate extends ConfigureRequest {
  leadingSystem?: Message[] | null;
  maxOutputTokens?: number | null;
  observedModel?: string;
}

type Changes = { [Key in keyof SessionConfig]?: SessionConfig[Key] | null };

/** Records what differs from the session's configuration, and nothing if nothing does. */
export function configure(decision: Decision, update: ConfigUpdate): void {
  const { config } = decision.state;
  const { countText } = decision.world;
  const changes: Changes = {};
  const differs = (next: unknown, current: unknown): boolean =>
    next !== undefined && JSON.stringify(next) !== JSON.stringify(current ?? null);
  const counted = <Value>(
    value: Value | null | undefined,
    count: (value: Value) => number,
  ): Counted<Value> | null =>
    value === null || value === undefined ? null : { value, tokens: count(value) };

  for (const key of [
    "contextWindow",
    "model",
    "observedModel",
    "maxOutputTokens",
    "metadata",
    "ttlSeconds",
  ] as const) {
    if (differs(update[key], config[key])) Object.assign(changes, { [key]: update[key] });
  }
  const settings = update.settings && mergeDeep(config.settings, update.settings);
  if (differs(settings, config.settings)) changes.settings = settings;
  if (differs(update.system, config.system?.value))
    changes.system = counted(update.system, (system) => countText(asText(system)));
  if (differs(update.tools, config.tools?.value))
    changes.tools = counted(update.tools, (tools) => countText(asText(tools)));
  if (differs(update.leadingSystem, config.leadingSystem?.value)) {
    changes.leadingSystem = counted(update.leadingSystem, (messages) =>
      messages.reduce((sum, message) => sum + countView(decision.format.view(message), countText), 0),
    );
  }
  if (Object.keys(changes).length === 0) return;

  if (changes.metadata && JSON.stringify(changes.metadata).length > MOST_METADATA_CHARACTERS) {
    throw new TurnfoldError(
      "too_large",
      `metadata: may hold at most ${MOST_METADATA_CHARACTERS} characters of JSON`,
    );
  }
  const next = applyChanges(config, changes);
  if ("contextWindow" in changes || modelOf(next) !== modelOf(config)) {
    if (config.learnedWindow) changes.learnedWindow = null;
    if (config.learnedOutputTokens) changes.learnedOutputTokens = null;
  }
  if (["contextWindow", "model", "settings", "maxOutputTokens"].some((key) => key in changes))
    assertWorkable(next, decision.world);
  const before = decision.budget;
  decision.record({ type: "configured", changes });
  // A draft that was cut for a much lower limit would keep far more than `keepRecentTokens`.
  const limitRaisedBy = (decision.budget.limit ?? Infinity) - (before.limit ?? Infinity);
  if (limitRaisedBy > before.keepRecentTokens) dropDraft(decision, "outdated");
}

/** The first messages fix a session's format. */
export function claimFormat(decision: Decision, format: FormatName): void {
  const current = decision.state.config.format;
  if (current === undefined) decision.record({ type: "configured", changes: { format } });
  else if (current !== format) {
    throw new TurnfoldError(
      "invalid_request",
      `format: this session holds ${current} messages, not ${format}`,
    );
  }
}

function mergeDeep<Value>(base: Value | undefined, update: Value): Value {
  const isRecord = (value: unknown): value is Record<string, unknown> =>
    typeof value === "object" && value !== null && !Array.isArray(value);
  if (!isRecord(base) || !isRecord(update)) return update ?? (base as Value);
  const merged = Object.entries(update).map(([key, value]) => [key, mergeDeep(base[key], value)]);
  return { ...base, ...Object.fromEntries(merged) } as Value;
}
