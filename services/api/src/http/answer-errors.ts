import { randomUUID } from "node:crypto";
import type { Socket } from "node:net";
import { operatorMessageOf, TurnfoldError } from "@turnfold/protocol";
import { describeError, type Logger, REQUEST_ID_HEADERS } from "@turnfold/telemetry";
import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { requestIds } from "./request-ids.ts";

export type ErrorHandler = (error: unknown, request: FastifyRequest, reply: FastifyReply) => void;

/** An outage fails every request, and one line says as much as thousands. */
const OUTAGE_LOG_EVERY_MS = 5000;

const standardBody = ({ code, message }: TurnfoldError): unknown => ({ error: { code, message } });

export function answerErrors(logger: Logger, toBody = standardBody): ErrorHandler {
  let outageLoggedAt = -Infinity;
  return (error, request, reply) => {
    // An error caused by the caller's disconnecting is not a fault, and there is nobody to send it to.
    if (request.raw.socket.destroyed) return void reply.hijack();
    const refusal = toRefusal(error);
    if (refusal.code === "internal") logFailure(logger, request, error);
    if (refusal.code === "store_unavailable" && performance.now() - outageLoggedAt > OUTAGE_LOG_EVERY_MS) {
      outageLoggedAt = performance.now();
      logger.warn({ requestId: request.id }, operatorMessageOf(refusal));
    }
    if (refusal.status === 401) reply.header("www-authenticate", "Bearer");
    if (refusal.status === 429 || refusal.status === 503) {
      reply.header("retry-after", Math.max(1, Math.ceil((refusal.retryAfterMs ?? 0) / 1000)));
    }
    // Fastify would close on a refused body, and a client that is still sending would see a reset instead.
    if (!request.raw.complete) reply.removeHeader("connection");
    void reply.code(refusal.status).type("application/json").send(toBody(refusal));
  };
}

/** For errors that come before routing: malformed HTTP, headers or a URL that are too long, or an upload timeout. */
export function answerBrokenHttp(logger: Logger, error: { code: string }, socket: Socket): void {
  if (socket.writable) {
    const refusal = new TurnfoldError("invalid_request", `The HTTP request cannot be read (${error.code}).`);
    const body = JSON.stringify(standardBody(refusal));
    const requestId = randomUUID();
    const headers = [
      ...REQUEST_ID_HEADERS.map((name) => `${name}: ${requestId}`),
      "content-type: application/json",
      `content-length: ${body.length}`,
      "connection: close",
    ];
    socket.write(`HTTP/1.1 400 Bad Request\r\n${headers.join("\r\n")}\r\n\r\n${body}`);
    logger.debug({ requestId, status: 400, code: error.code }, "request unreadable");
  }
  socket.destroy();
}

export function logFailure(logger: Logger, request: FastifyRequest, error: unknown): void {
  logger.error({ ...requestIds(request), error: describeError(error) }, "request failed");
}

export function toRefusal(error: unknown): TurnfoldError {
  if (error instanceof TurnfoldError) return error;
  const { statusCode = 500, message = "" } = (error ?? {}) as Partial<FastifyError>;
  if (statusCode >= 500) return new TurnfoldError("internal", "The server failed. Its log says where.");
  return new TurnfoldError(statusCode === 413 ? "too_large" : "invalid_request", message);
}
