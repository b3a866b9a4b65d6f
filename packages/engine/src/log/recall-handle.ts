import { createHmac, timingSafeEqual } from "node:crypto";
import type { SessionRef } from "../ports/session-log.ts";
import { lifeOf } from "./incarnations.ts";

const HANDLE = /^([\w-]{1,1100})\.(\d{1,9})\.[\w-]{16}$/;

/** Names a place in a session. It is signed with the session's first incarnation, which is random and never shown. */
export function writeHandle(ref: SessionRef, position: number): string {
  const signature = createHmac("sha256", lifeOf(ref)).update(`recall:${position}`).digest("base64url");
  return `${Buffer.from(ref.id).toString("base64url")}.${position}.${signature.slice(0, 16)}`;
}

/** What a handle claims. `isHandleOf` says whether that is true. */
export function readHandle(handle: string): { id: string; position: number } | undefined {
  const [, id, position] = HANDLE.exec(handle) ?? [];
  return id === undefined
    ? undefined
    : { id: Buffer.from(id, "base64url").toString(), position: Number(position) };
}

export function isHandleOf(ref: SessionRef, position: number, handle: string): boolean {
  const [given, wanted] = [Buffer.from(handle), Buffer.from(writeHandle(ref, position))];
  return given.length === wanted.length && timingSafeEqual(given, wanted);
}
