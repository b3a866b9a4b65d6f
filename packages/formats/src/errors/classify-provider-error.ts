import type { ErrorKind, ProviderError } from "@turnfold/protocol";
import { refusesSignedReasoning } from "@turnfold/protocol/signed-reasoning";
import { statedBytes, type StatedSizes, statedSizes } from "./stated-sizes.ts";
import * as wordings from "./wordings.ts";

export interface ClassifiedError extends StatedSizes {
  kind: ErrorKind;
  /** Whether the same request may succeed later. */
  transient: boolean;
  /** For an overflow of a limit that is not in tokens. */
  measure?: "bytes" | "attachments";
  maxBytes?: number;
}

/** Providers state the cause first. What follows may be an echo of the request. */
const READ_CHARACTERS = 4000;

/** Tells an overflow from errors that a compaction would not cure: by code and status first, wording second. */
export function classifyProviderError(error: ProviderError): ClassifiedError {
  const message = error.message.slice(0, READ_CHARACTERS).toLowerCase();
  const code = String(error.code ?? "")
    .slice(0, 100)
    .toLowerCase();
  const status = failureStatus(error.status, code, message);
  const kind = kindByCode(code, status, message) ?? kindByWording(message, status);
  switch (kind) {
    case "overflow": {
      const sizes = statedSizes(message);
      const { inputTokens = 0, outputTokens = 0, contextWindow = Infinity } = sizes;
      const leavesNoRoom = outputTokens >= contextWindow && inputTokens < contextWindow;
      const isInTokens = Object.keys(sizes).length > 0 || wordings.OVERFLOW_CODE.test(`${code} ${message}`);
      const limit = isInTokens ? sizes : otherLimit(message, status);
      return { kind: leavesNoRoom ? "output_cap" : kind, transient: false, ...limit };
    }
    case "rate_limit":
      return { kind, transient: !exceedsWholeAllowance(message) };
    case "other":
      return { kind, transient: isTransient(code, status, message) };
    default:
      return { kind, transient: false };
  }
}

function otherLimit(
  message: string,
  status: number | undefined,
): Pick<ClassifiedError, "measure" | "maxBytes"> {
  if (wordings.TOO_MANY_ATTACHMENTS.test(message)) return { measure: "attachments" };
  if (wordings.WINDOW_PASSED.test(message) || /\btokens?\b/.test(message)) return {};
  return status === 413 || wordings.BYTE_LIMIT.test(message)
    ? { measure: "bytes", maxBytes: statedBytes(message) }
    : {};
}

/** An error inside a stream comes with status 200, and clients pass the real one on as the code or in the text. */
function failureStatus(status: ProviderError["status"], code: string, message: string): number | undefined {
  if (status && status >= 400) return status;
  const stated = /^([45]\d\d)$/.exec(code) ?? /^(?:error(?: code)?: )?([45]\d\d)[ :](?!tokens)/.exec(message);
  return stated ? Number(stated[1]) : undefined;
}

function kindByCode(code: string, status: number | undefined, message: string): ErrorKind | undefined {
  if (wordings.OVERFLOW_CODE.test(code)) return "overflow";
  if (status === 402 || wordings.QUOTA_CODE.test(code)) return "quota";
  if (status === 429 || wordings.RATE_LIMIT_CODE.test(code)) return limitKind(message);
  if (status === 401 || status === 403) return wordings.QUOTA.test(message) ? "quota" : "other";
  return undefined;
}

function kindByWording(message: string, status: number | undefined): ErrorKind {
  if (refusesSignedReasoning(message)) return "stale_reasoning";
  if (wordings.OVERFLOW_CODE.test(message)) return "overflow";
  if ([wordings.RATE_LIMIT, wordings.QUOTA, wordings.QUOTA_CODE].some((wording) => wording.test(message))) {
    return limitKind(message);
  }
  if (wordings.INPUT_PLUS_OUTPUT.test(message)) return "overflow";
  if (wordings.OUTPUT_CAP.test(message)) return "output_cap";
  if (wordings.WINDOW_PASSED.test(message)) return "overflow";
  if (wordings.OTHER_LIMIT.test(message)) return "other";
  return status === 413 || wordings.TOO_LARGE.test(message) ? "overflow" : "other";
}

/** Gemini's per-minute limit and OpenAI's empty account use the same words, but only Gemini's is cured by waiting. */
function limitKind(message: string): ErrorKind {
  if (wordings.QUOTA_CODE.test(message)) return "quota";
  const refills = wordings.STATED_WAIT.test(message) || wordings.RATE_LIMIT.test(message);
  return wordings.QUOTA.test(message) && !refills ? "quota" : "rate_limit";
}

/** Waiting cannot help if one request is larger than the whole per-minute allowance. */
function exceedsWholeAllowance(message: string): boolean {
  const stated = /limit:? (\d{1,12}), (?:used:? \d{1,12}, )?requested:? ~?(\d{1,12})/.exec(message);
  return stated ? Number(stated[2]) > Number(stated[1]) : message.includes("request too large");
}

function isTransient(code: string, status: number | undefined, message: string): boolean {
  if (status !== undefined) return status === 408 || status === 409 || (status >= 500 && status !== 501);
  return wordings.TRANSIENT_CODE.test(code) || wordings.TRANSIENT.test(message);
}
