import { findOrInstall } from "./find-program.ts";

export const findOrInstallRedis = (): string =>
  findOrInstall({
    name: "redis-server",
    packages: { conda: "redis-server", apt: "redis-server", brew: "redis" },
  });
