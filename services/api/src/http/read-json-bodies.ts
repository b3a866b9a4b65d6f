import { constants, isUtf8 } from "node:buffer";
import { Readable } from "node:stream";
import {
  assertRequestSize,
  BYTES_PER_VALUE,
  DEFAULT_LIMITS,
  LARGE_BYTES,
  type Limits,
} from "@turnfold/engine";
import { messageOf, TurnfoldError } from "@turnfold/protocol";
import { giveWay, inOneStep, inSlices, parseInSteps } from "@turnfold/slices";
import type { FastifyRequest } from "fastify";
import type { Api } from "../api-context.ts";

import { notUtf8 } from "./decode-utf8.ts";
import { isCompressed } from "./decompress.ts";
import { type ByteLimit, checkBodyHeaders, claimedChunks, inflateBody, limitedChunks } from "./limit-body.ts";
import { type MemberOutline, outlineJson } from "./outline-json.ts";

const BYTE_ORDER_MARK = Buffer.from("\uFEFF");

/** On a public route there is no tenant, and no body larger than a sign-in. */
const PUBLIC_LIMITS: Limits = { ...DEFAULT_LIMITS, bodyBytes: 4096 };

/** A JSON body as it was sent. */
export interface JsonSource {
  bytes: Buffer;
  members: MemberOutline[];
}

declare module "fastify" {
  interface FastifyRequest {
    jsonSource: JsonSource;
  }
}

/** Reads every body in `scope` as JSON, whatever its content type says, within the tenant's limits. */
export function readJsonBodies(scope: Api): void {
  scope.decorateRequest("jsonSource");
  scope.addHook("preParsing", (request, _reply, payload, done) => {
    const limit = bodyLimitOf(request);
    checkBodyHeaders(request.raw, limit, request.routeOptions.config.isProxy);
    const { "transfer-encoding": chunked, "content-length": length = 0 } = request.headers;
    const isSmall = chunked === undefined && Number(length) < LARGE_BYTES;
    done(
      null,
      isSmall ? payload : Readable.from(claimedChunks(limitedChunks(request.raw, limit), request.memory)),
    );
  });
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser<Buffer>(
    "*",
    { parseAs: "buffer", bodyLimit: constants.MAX_STRING_LENGTH },
    (_request, body, done) => done(null, body),
  );
  scope.addHook("preValidation", async (request) => {
    if (!Buffer.isBuffer(request.body)) return;
    const bytes = isCompressed(request.headers)
      ? await inflateBody(request.raw, request.body, bodyLimitOf(request), request.memory)
      : request.body;
    request.body = await parseBody(request, bytes);
    assertRequestSize(limitsOf(request), request.body);
  });
}

function limitsOf(request: FastifyRequest): Limits {
  return request.limits ?? PUBLIC_LIMITS;
}

function bodyLimitOf(request: FastifyRequest): ByteLimit {
  const { bodyBytes } = request.routeOptions.config;
  return bodyBytes
    ? { bytes: bodyBytes, setting: "this route's limit" }
    : { bytes: limitsOf(request).bodyBytes, setting: "limits.bodyBytes" };
}

async function parseBody(request: FastifyRequest, body: Buffer): Promise<unknown> {
  const hasMark = BYTE_ORDER_MARK.compare(body, 0, Math.min(body.length, BYTE_ORDER_MARK.length)) === 0;
  const bytes = hasMark ? body.subarray(BYTE_ORDER_MARK.length) : body;
  if (bytes.length === 0) return undefined;
  // Joining its chunks was a long step already.
  if (bytes.length >= LARGE_BYTES) await giveWay();
  if (!isUtf8(bytes)) throw notUtf8();
  const { members, values } = await inSlices(outlineJson(bytes, limitsOf(request)));
  request.jsonSource = { bytes, members };
  if (bytes.length >= LARGE_BYTES) request.memory.grow(values * BYTES_PER_VALUE);
  try {
    return await inSlices(parseInSteps(await inOneStep(() => bytes.toString())));
  } catch (error) {
    // The parser's message may quote the body, so only the place is taken from it.
    const place = / at position \d+( \(line \d+ column \d+\))?$/.exec(messageOf(error))?.[0] ?? "";
    throw new TurnfoldError("invalid_request", `body: not valid JSON${place}`);
  }
}
