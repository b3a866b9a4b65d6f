import { Command, Option } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import type { CompactOptions } from "./compact/compact.ts";
import type { DemoOptions } from "./demo/demo.ts";
import type { CreateKeyOptions } from "./keys.ts";
import type { MigrateOptions } from "./migrate/migrate.ts";
import { multiple } from "./multiple.ts";
import { DEFAULT_DATA_DIR, type StoreOptions } from "./open-store.ts";
import type { ReplayOptions } from "./replay/replay.ts";
import type { ServeOptions } from "./serve.ts";
import { wholeNumber } from "./whole-number.ts";
import type { WorkerOptions } from "./worker.ts";

const ENVIRONMENT_HELP = `
Environment:
  TURNFOLD_SUMMARY_MODEL   the model that writes summaries; without it they are extractive
  TURNFOLD_SUMMARY_WINDOW  that model's context window
  OPENAI_BASE_URL          its OpenAI-compatible endpoint
  OPENAI_API_KEY           the key for that endpoint
  TURNFOLD_UPSTREAM_URL    where the proxy sends chat completions
  TURNFOLD_REDIS_URL       stands in for --redis
  TURNFOLD_POSTGRES_URL    stands in for --postgres
  TURNFOLD_LOG_LEVEL       debug, info, warn, error or silent
  OTEL_EXPORTER_OTLP_ENDPOINT
                           where serve and worker send traces; without it there are none`;

const configOption = (): Option => new Option("--config <file>", "JSON file of settings, hooks and tenants");

const formatOption = (): Option =>
  new Option("--format <name>", "pi, openai-chat, openai-responses, anthropic or generic");

const parsePort = wholeNumber(0, 65_535);

const portOption = (): Option =>
  new Option("--port <n>", "port to listen on; 0 takes a free one").argParser(parsePort);

const concurrencyOption = (description: string): Option =>
  new Option("--concurrency <n>", description).argParser(wholeNumber(1, 10_000)).default(16);

const postgresOption = (): Option =>
  new Option("--postgres <url>", "keep the data in PostgreSQL; --redis then names only the queue");

const withStoreOptions = (command: Command): Command =>
  command
    .option("--data <dir>", `folder of the embedded store (default: ${DEFAULT_DATA_DIR})`)
    .addOption(new Option("--redis <url>", "use Redis, not the embedded store").conflicts("data"))
    .addOption(postgresOption().conflicts("data"));

/** Each action imports its own code, so that no command pays for loading another's libraries. */
export function createProgram(): Command {
  const program = new Command("turnfold")
    .description("Keeps an agent's conversation inside its model's context window.")
    .version(manifest.version)
    .addHelpText("after", ENVIRONMENT_HELP);

  program
    .command("compact")
    .description("compact a saved conversation, now")
    .argument("<file>", "the conversation; it is never changed")
    .option("--window <n>", "the context window that the result must fit, in tokens", wholeNumber(1))
    .option("--keep <n>", "how many of the newest tokens stay as they are", wholeNumber(0))
    .option("--instructions <text>", "what the summary should focus on")
    .option("--out <file>", "write the compacted conversation here, in the same format")
    .option("--json", "print the result as JSON")
    .addOption(formatOption())
    .addOption(new Option("--dry-run", "show the cut; call no model and write nothing").conflicts("out"))
    .addOption(configOption())
    .action(async (file: string, options: CompactOptions) =>
      (await import("./compact/compact.ts")).compact(file, options),
    );

  program
    .command("replay")
    .description("show what saved conversations cost with no compaction, Pi's and Turnfold's; calls no model")
    .argument("<file...>", "the conversations")
    .option("--window <n>", "the context window, in tokens (default: the model's)", wholeNumber(1))
    .option("--model <name>", "the model whose prices and window apply (default: each file's)")
    .option("--cache-read <x>", "the price of a cache read, as a multiple of the input price", multiple)
    .option("--cache-write <x>", "the price of a cache write, as a multiple of the input price", multiple)
    .option("--json", "print the result as JSON")
    .addOption(formatOption())
    .addOption(configOption())
    .action(async (files: string[], options: ReplayOptions) =>
      (await import("./replay/replay.ts")).replay(files, options),
    );

  withStoreOptions(program.command("serve"))
    .description("run the HTTP API and the dashboard")
    .addOption(portOption().default(8787))
    .option("--host <host>", "address to listen on; any but loopback needs a key to exist", "127.0.0.1")
    .addOption(
      concurrencyOption("jobs at once on the embedded store, and half as many spare for other tenants"),
    )
    .addOption(configOption())
    .action(async (options: ServeOptions) => (await import("./serve.ts")).serve(options));

  program
    .command("worker")
    .description("write summaries for the API processes that share a Redis")
    .addOption(new Option("--redis <url>", "their Redis").env("TURNFOLD_REDIS_URL").makeOptionMandatory())
    .addOption(postgresOption())
    .addOption(concurrencyOption("jobs at once, and half as many spare for other tenants"))
    .option("--metrics-port <n>", "serve /metrics, /healthz and /readyz on this port, with no key", parsePort)
    .option("--metrics-host <host>", "address for that port (default: 127.0.0.1)")
    .addOption(configOption())
    .action(async (options: WorkerOptions) => (await import("./worker.ts")).worker(options));

  addKeyCommands(program.command("keys").description("create, list and revoke API keys"));

  program
    .command("migrate")
    .description("copy all sessions, keys, tenants and usage to another store, and verify them")
    .requiredOption("--from <store>", "a folder, or a redis:// or postgres:// URL; it is only read")
    .requiredOption("--to <store>", "a folder, or a redis:// or postgres:// URL")
    .action(async (options: MigrateOptions) => (await import("./migrate/migrate.ts")).migrate(options));

  program
    .command("demo")
    .description("run an example session through the server; needs no key and no Redis")
    .option("--serve", "then leave the session open in the dashboard")
    .addOption(portOption().default(0))
    .action(async (options: DemoOptions) => (await import("./demo/demo.ts")).demo(options));

  return program;
}

function addKeyCommands(keys: Command): void {
  withStoreOptions(keys.command("create"))
    .description("create a key and print it, once")
    .option("--tenant <name>", "a key for this tenant's sessions")
    .addOption(new Option("--admin", "a key for all tenants, metrics and queues").conflicts("tenant"))
    .action(async (options: CreateKeyOptions) => (await import("./keys.ts")).create(options));

  withStoreOptions(keys.command("list"))
    .description("list the keys, without their secrets")
    .action(async (options: StoreOptions) => (await import("./keys.ts")).list(options));

  withStoreOptions(keys.command("revoke"))
    .description("revoke a key")
    .argument("<id>", "the key's id, from `keys list`")
    .action(async (id: string, options: StoreOptions) => (await import("./keys.ts")).revoke(id, options));
}
