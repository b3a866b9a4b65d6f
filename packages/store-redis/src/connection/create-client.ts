import { Cluster, Redis, type RedisOptions } from "ioredis";
import { SCRIPTS } from "../scripts/index.ts";
import { dropWhenSilent, SILENCE_MS } from "./drop-when-silent.ts";
import type { RedisAddress } from "./parse-redis-url.ts";
import type { ServerTraits } from "./probe-server.ts";

export type Client = Redis | Cluster;

export const RECONNECT_MS = 200;

const COMMON = { connectTimeout: SILENCE_MS, disconnectTimeout: 0, maxLoadingRetryTime: RECONNECT_MS };

/**
 * A command is sent once or rejected. If an append that Redis had stored were sent again, it would be
 * answered as a conflict, and its caller would append it a second time.
 */
const FAIL_FAST = {
  ...COMMON,
  enableOfflineQueue: false,
  autoResendUnfulfilledCommands: false,
  maxRetriesPerRequest: 0,
} satisfies RedisOptions;

/** ioredis sends INFO on each connection, to wait for a server that is loading its data. */
const readyCheck = ({ allowsInfo }: Pick<ServerTraits, "allowsInfo">): { enableReadyCheck: boolean } => ({
  enableReadyCheck: allowsInfo,
});

/** A connection to one server that ends at its first failure. */
export function createSingleUseClient(
  address: RedisAddress,
  traits: Pick<ServerTraits, "allowsInfo">,
): Redis {
  return dropWhenSilent(
    new Redis({ ...address, ...FAIL_FAST, ...readyCheck(traits), lazyConnect: true, retryStrategy: null }),
  );
}

/** For requests: it reconnects by itself, and rejects commands meanwhile. */
export function createFailFastClient(address: RedisAddress, traits: ServerTraits): Client {
  const { host, port, ...credentials } = address;
  const options = { ...credentials, ...FAIL_FAST, ...readyCheck(traits) };
  const client = traits.isCluster
    ? new Cluster([{ host, port }], {
        redisOptions: options,
        clusterRetryStrategy: () => RECONNECT_MS,
        enableOfflineQueue: false,
        // With a delay above zero, ioredis would resend a command whose connection had closed.
        retryDelayOnFailover: 0,
        retryDelayOnClusterDown: 0,
        lazyConnect: true,
      }).on("+node", dropWhenSilent)
    : dropWhenSilent(
        new Redis({ host, port, ...options, retryStrategy: () => RECONNECT_MS, lazyConnect: true }),
      );
  return withScripts(client);
}

/** For BullMQ's workers, which expect commands to wait out an outage. */
export function createPatientClient(address: RedisAddress, traits: ServerTraits): Client {
  const { host, port, ...credentials } = address;
  const options = { ...credentials, ...COMMON, ...readyCheck(traits), maxRetriesPerRequest: null };
  const client = traits.isCluster
    ? new Cluster([{ host, port }], { redisOptions: options, clusterRetryStrategy: () => RECONNECT_MS })
    : new Redis({ host, port, ...options, retryStrategy: () => RECONNECT_MS });
  return withScripts(client);
}

function withScripts(client: Client): Client {
  for (const [name, lua] of Object.entries(SCRIPTS)) client.defineCommand(name, { lua });
  return client;
}
