import type { FastifyInstance } from "fastify";

/** On a free loopback port. The URL is printed for `startHelperServer`. */
export async function listen(app: FastifyInstance): Promise<void> {
  console.log(await app.listen({ host: "127.0.0.1", port: 0 }));
}

export const BODY_LIMIT = 64 * 2 ** 20;
