import { readFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { messageOf, TurnfoldError } from "@turnfold/protocol";
import type { Config } from "./config.ts";
import type { ExtensionModule } from "./hooks/hook-types.ts";
import { Hooks } from "./hooks/hooks.ts";
import { parseConfig } from "./parse-config.ts";

/** Reads a config file, and loads its extensions from paths relative to it. */
export async function loadConfigFile(path: string): Promise<{ config: Config; hooks: Hooks }> {
  const config = await naming(path, async () => {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(await readFile(path));
    return parseConfig(parseJson(text), { text });
  });
  return { config, hooks: await loadHooks(config.extensions ?? [], dirname(path), config.hookTimeoutMs) };
}

export async function loadHooks(
  paths: readonly string[],
  baseDir: string,
  timeLimitMs?: number,
): Promise<Hooks> {
  const hooks = new Hooks(timeLimitMs);
  for (const path of paths) {
    await naming(`Extension ${path}`, async () => {
      const module = (await import(pathToFileURL(resolve(baseDir, path)).href)) as ExtensionModule;
      if (typeof module.default !== "function") throw new Error("its default export must be a function");
      await hooks.add(module);
    });
  }
  return hooks;
}

/** V8 quotes the text near a syntax error, and a config file may hold a key. */
function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`not valid JSON: ${messageOf(error).replace(/, (\.\.\.)?".*is not valid JSON$/s, "")}`);
  }
}

async function naming<Result>(place: string, load: () => Promise<Result>): Promise<Result> {
  try {
    return await load();
  } catch (error) {
    throw new TurnfoldError("invalid_request", `${place}: ${messageOf(error)}`, { cause: error });
  }
}
