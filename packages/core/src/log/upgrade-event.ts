import { TurnfoldError } from "@turnfold/protocol";
import { messageOfEntry } from "../entries/entry-message.ts";
import type { Format } from "../format.ts";
import { type Digest, fingerprintOf } from "../history/fingerprint.ts";
import { LOG_FORMAT_VERSION, type LogEvent, type LoggedEntry } from "./events.ts";
import type { FinishedSummary } from "./work.ts";

type StoredEvent = LogEvent & { candidate?: FinishedSummary; upgraded?: true };

/** An event as any released format stored it, in today's shape. Logs are never rewritten for this. */
export function upgradeEvent(stored: StoredEvent): LogEvent {
  if (stored.type === "session_created" && stored.formatVersion > LOG_FORMAT_VERSION) {
    const versions = `format ${stored.formatVersion}, and this Turnfold reads up to ${LOG_FORMAT_VERSION}`;
    throw new TurnfoldError("internal", `The session was stored in ${versions}. Upgrade Turnfold`);
  }
  if (stored.type === "session_created" && stored.upgraded)
    return { type: "format_upgraded", formatVersion: stored.formatVersion, at: stored.at };
  if (stored.type === "draft_ready" && stored.candidate)
    return { type: "draft_ready", draft: stored.candidate, at: stored.at };
  return stored;
}

/** Older releases check the version in `session_created` alone, so an upgrade is stored as one to stop them. */
export function storedFormOf(event: LogEvent): StoredEvent {
  return event.type === "format_upgraded" ? { ...event, type: "session_created", upgraded: true } : event;
}

/** Format 1 stored no fingerprints, so those are worked out from the message. */
export function fingerprintOfEntry(logged: LoggedEntry, format: Format, digest: Digest): string {
  return (
    logged.fingerprint ??
    logged.redacted?.fingerprint ??
    fingerprintOf(format.view(messageOfEntry(logged.entry, format)!), digest)
  );
}
