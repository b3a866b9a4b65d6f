import { type MemoryClaim, REQUEST_MEMORY } from "@turnfold/engine";
import type { Api } from "../api-context.ts";

declare module "fastify" {
  interface FastifyRequest {
    /** Its large body and its large reads count against this, until its answer is sent. */
    memory: MemoryClaim;
  }
}

export function claimMemory(scope: Api): void {
  scope.decorateRequest("memory");
  scope.addHook("onRequest", (request, reply, done) => {
    const claim = (request.memory = REQUEST_MEMORY.claim(request.caller?.tenant ?? ""));
    if (reply.raw.closed) claim[Symbol.dispose]();
    else reply.raw.once("close", () => claim[Symbol.dispose]());
    done();
  });
  scope.addHook("preHandler", (request, _reply, done) => request.memory.run(done));
}
