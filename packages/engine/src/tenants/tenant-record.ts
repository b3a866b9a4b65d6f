import { TurnfoldError } from "@turnfold/protocol";
import type { TenantSection } from "../config.ts";
import { seal, unseal } from "./sealing.ts";
import { hasSecrets, hideSecrets } from "./section-secrets.ts";

/** What the store holds for a tenant, as JSON. */
export type TenantRecord = SettingsRecord | ErasureRecord;

interface Lives {
  /** How often the name has been erased. Work that began before an erasure cannot write after it. */
  erasures: number;
}

export interface SettingsRecord extends Lives {
  state: "active";
  /** With its secrets hidden. */
  section: TenantSection;
  /** The whole section, if it has secrets. */
  sealed?: string;
}

/** It stays for good, so that a late request or a new key cannot bring the tenant back with the server's profile. */
interface ErasureRecord extends Lives {
  state: "erasing" | "erased";
}

export const parseRecord = (text: string | undefined): TenantRecord | undefined =>
  text === undefined ? undefined : (JSON.parse(text) as TenantRecord);

export function recordOf(
  keys: readonly Buffer[],
  name: string,
  section: TenantSection,
  erasures: number,
): SettingsRecord {
  // The URLs are sealed with the keys, so an edit in the store cannot send a key elsewhere.
  const sealed = hasSecrets(section) ? seal(keys, JSON.stringify(section), name) : undefined;
  return { state: "active", erasures, section: hideSecrets(section), sealed };
}

export function sectionIn(keys: readonly Buffer[], name: string, record: SettingsRecord): TenantSection {
  if (record.sealed === undefined) return record.section;
  const text = unseal(keys, record.sealed, name);
  if (text !== undefined) return JSON.parse(text) as TenantSection;
  throw new TurnfoldError(
    "invalid_request",
    "The stored provider keys cannot be decrypted. Add their secret to TURNFOLD_SECRET, or give the keys again.",
  );
}
