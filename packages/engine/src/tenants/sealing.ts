import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from "node:crypto";
import { TurnfoldError } from "@turnfold/protocol";
import type { Environment } from "../resolve-endpoint.ts";

const CIPHER = "aes-256-gcm";
const [IV_BYTES, TAG_BYTES] = [12, 16];
const LEAST_SECRET_CHARACTERS = 32;
const HOW_TO_MAKE_ONE = "Make one with `openssl rand -base64 32`, and give it to every process.";

/** A key for each of the secrets in `TURNFOLD_SECRET`. The first encrypts, and any of them decrypts. */
export function sealingKeysOf(env: Environment): Buffer[] {
  return (env.TURNFOLD_SECRET ? env.TURNFOLD_SECRET.split(",") : []).map((secret) => {
    if (secret.trim().length < LEAST_SECRET_CHARACTERS) {
      throw new TurnfoldError(
        "invalid_request",
        `TURNFOLD_SECRET: each secret needs ${LEAST_SECRET_CHARACTERS} characters or more. ${HOW_TO_MAKE_ONE}`,
      );
    }
    return Buffer.from(hkdfSync("sha256", secret.trim(), "", "turnfold tenant secrets", 32));
  });
}

/** The result opens only with the same `boundTo`. */
export function seal([key]: readonly Buffer[], text: string, boundTo: string): string {
  if (!key) {
    throw new TurnfoldError(
      "invalid_request",
      `Provider keys and headers are stored encrypted, so TURNFOLD_SECRET must be set. ${HOW_TO_MAKE_ONE}`,
    );
  }
  const iv = randomBytes(IV_BYTES);
  const cipher = createCipheriv(CIPHER, key, iv).setAAD(Buffer.from(boundTo));
  const encrypted = Buffer.concat([cipher.update(text), cipher.final()]);
  return Buffer.concat([iv, cipher.getAuthTag(), encrypted]).toString("base64url");
}

/** `undefined` if none of the keys opens it. */
export function unseal(keys: readonly Buffer[], sealed: string, boundTo: string): string | undefined {
  const bytes = Buffer.from(sealed, "base64url");
  for (const key of keys) {
    try {
      const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, IV_BYTES), {
        authTagLength: TAG_BYTES,
      })
        .setAAD(Buffer.from(boundTo))
        .setAuthTag(bytes.subarray(IV_BYTES, IV_BYTES + TAG_BYTES));
      return Buffer.concat([
        decipher.update(bytes.subarray(IV_BYTES + TAG_BYTES)),
        decipher.final(),
      ]).toString();
    } catch {
      // It was sealed with another key, or has been changed.
    }
  }
  return undefined;
}
