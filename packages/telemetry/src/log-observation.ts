import type { Observation } from "@turnfold/engine";
import type { Level, Logger } from "pino";
import { maskSecrets } from "./mask-secrets.ts";

const LEVELS: Record<Observation["type"], Level> = {
  compaction_started: "info",
  compaction_ended: "info",
  draft_unused: "debug",
  attempt_failed: "warn",
  tokens_spent: "debug",
  waited: "debug",
  background_error: "error",
};

export function logObservation(logger: Logger, observation: Observation): void {
  const { type, session, ...facts } = observation;
  const line: Record<string, unknown> = { tenant: session?.tenant, session: session?.id, ...facts };
  if (observation.type === "background_error") line.errorMessage = maskSecrets(observation.errorMessage);
  // A provider or a hook wrote this message, and either may quote the conversation. The session's events carry it.
  if (observation.type === "attempt_failed") delete line.errorMessage;
  logger[LEVELS[type]](line, type.replaceAll("_", " "));
}
