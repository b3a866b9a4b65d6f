import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { availableParallelism, cpus, loadavg, totalmem } from "node:os";
import { join } from "node:path";
import { findOrInstallPostgres } from "@turnfold/test/postgres-binary";
import { findOrInstallRedis } from "@turnfold/test/redis";

const PEERS = ["@earendil-works/pi-coding-agent", "@mastra/core", "@mastra/memory", "@mastra/libsql"];

function versionOf(name: string): string {
  const manifest = readFileSync(new URL(`../node_modules/${name}/package.json`, import.meta.url), "utf8");
  return `${name} ${(JSON.parse(manifest) as { version: string }).version}`;
}

export function describeMachine(): string {
  const redis = /v=(\S+)/.exec(execFileSync(findOrInstallRedis(), ["--version"], { encoding: "utf8" }))?.[1];
  const postgres = /\d[\d.]*/.exec(
    execFileSync(join(findOrInstallPostgres(), "postgres"), ["--version"], { encoding: "utf8" }),
  )?.[0];
  return [
    `${availableParallelism()} cores (${cpus()[0]?.model}), ${Math.round(totalmem() / 2 ** 30)} GiB, ${process.platform}-${process.arch}, load average ${loadavg()[0]?.toFixed(2)} at the start`,
    `Node ${process.versions.node}, SQLite ${process.versions.sqlite} with synchronous=full, Redis ${redis} with appendfsync always, PostgreSQL ${postgres} with its defaults`,
    PEERS.map(versionOf).join(", "),
  ].join("\n");
}
