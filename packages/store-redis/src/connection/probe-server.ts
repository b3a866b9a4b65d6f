import { type Redis, ReplyError } from "ioredis";
import { unlessForbidden } from "./unless-forbidden.ts";

export interface ServerTraits {
  isCluster: boolean;
  /** An ACL with `-@dangerous` forbids INFO. */
  allowsInfo: boolean;
}

export async function probeServer(server: Redis): Promise<ServerTraits> {
  const info = await unlessForbidden(server.info("cluster"));
  if (info !== undefined) return { isCluster: info.includes("cluster_enabled:1"), allowsInfo: true };
  try {
    await server.cluster("INFO");
    return { isCluster: true, allowsInfo: false };
  } catch (error) {
    // A single server answers that its cluster support is disabled.
    if (error instanceof ReplyError) return { isCluster: false, allowsInfo: false };
    throw error;
  }
}
