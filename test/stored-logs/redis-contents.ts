import { Redis } from "ioredis";

/** The commands that make a Redis database again, with each argument in base64. Any Redis version runs them. */
export type RedisContents = string[][];

export async function readRedis(url: string): Promise<RedisContents> {
  const redis = new Redis(url);
  const commands: Array<Array<string | Buffer>> = [];
  // The queue is left out: the outbox must bring its jobs back.
  for (const key of (await redis.keys("*")).filter((name) => !name.includes("{queue}")).sort()) {
    const type = await redis.type(key);
    if (type === "string") commands.push(["SET", key, (await redis.getBuffer(key))!]);
    else if (type === "hash")
      commands.push(["HSET", key, ...Object.entries(await redis.hgetallBuffer(key)).flat()]);
    else if (type === "set") commands.push(["SADD", key, ...(await redis.smembers(key))]);
    else if (type === "zset")
      commands.push(["ZADD", key, ...(await redis.zrange(key, "0", "-1", "WITHSCORES")).toReversed()]);
    else
      for (const [id, fields] of await redis.xrangeBuffer(key, "-", "+"))
        commands.push(["XADD", key, id, ...fields]);
  }
  redis.disconnect();
  return commands.map((command) => command.map((argument) => Buffer.from(argument).toString("base64")));
}

export async function writeRedis(url: string, contents: RedisContents): Promise<void> {
  const redis = new Redis(url);
  for (const command of contents) {
    const [name, ...rest] = command.map((argument) => Buffer.from(argument, "base64"));
    await redis.call(String(name), ...rest);
  }
  redis.disconnect();
}
