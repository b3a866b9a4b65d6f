import { TurnfoldError } from "@turnfold/protocol/errors";

/** Encodes an id for a URL path. URLs resolve `.` and `..` even when escaped, so those are refused. */
export function pathSegment(id: string): string {
  if (typeof id !== "string" || /^\.{0,2}$/.test(id) || !id.isWellFormed()) {
    throw new TurnfoldError("invalid_request", `id: ${JSON.stringify(id)} cannot be part of a URL path`);
  }
  return encodeURIComponent(id);
}

export function sessionPath(id: string): string {
  return `/v1/sessions/${pathSegment(id)}`;
}
