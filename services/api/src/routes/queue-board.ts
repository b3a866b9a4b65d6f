import type { RedisStore } from "@turnfold/store-redis";
import { setAccess } from "../access/guard-routes.ts";
import type { Api, ApiContext } from "../api-context.ts";

const BOARD_PATH = "/admin/queues";

const NO_BOARD =
  "Bull Board shows BullMQ's queues, which exist only with --redis. This server uses the embedded store " +
  "and runs its own jobs. Its queue's depth and age are on the dashboard and in /metrics.\n";

export async function queueBoardRoutes(scope: Api, { engine }: ApiContext): Promise<void> {
  setAccess(scope, "admin");
  if (engine.store.kind === "sqlite") {
    scope.get(BOARD_PATH, { schema: { hide: true } }, () => NO_BOARD);
    return;
  }
  // Loaded here so that an embedded server starts without BullMQ.
  const [{ createBullBoard }, { BullMQAdapter }, { FastifyAdapter }] = await Promise.all([
    import("@bull-board/api"),
    import("@bull-board/api/bullMQAdapter"),
    import("@bull-board/fastify"),
  ]);
  const serverAdapter = new FastifyAdapter().setBasePath(BOARD_PATH);
  const { bullQueues, allowsInfo } = engine.store as RedisStore;
  // Read-only: the sessions' logs say which jobs should exist, and the sweeper would undo an edit made here.
  const queues = bullQueues.map((queue) => new BullMQAdapter(queue, { readOnlyMode: true }));
  const uiConfig = { boardTitle: "Turnfold", hideRedisDetails: !allowsInfo };
  createBullBoard({ queues, serverAdapter, options: { uiConfig } });
  // Its own handler would turn a refused key into a 500 with a stack trace.
  serverAdapter.setErrorHandler((error) => {
    throw error;
  });
  await scope.register(serverAdapter.registerPlugin(), { prefix: BOARD_PATH });
}
