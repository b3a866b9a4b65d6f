import { globSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, resolve } from "node:path";
import { parseSync } from "vite";
import { describe, expect, it } from "vitest";

const root = resolve(import.meta.dirname, "../..");

const rules = ["protocol", "core"];
const engine = [...rules, "slices", "formats", "summarizer", "engine"];
const adapters = [...engine, "store-postgres", "store-redis", "store-sqlite", "telemetry"];

/** The workspace packages that each one's product code may import. The tests' helpers are in no list. */
const MAY_IMPORT: Record<string, string[]> = {
  "packages/protocol": [],
  "packages/core": ["protocol"],
  "packages/slices": ["protocol"],
  "packages/formats": [...rules, "slices"],
  "packages/summarizer": [...rules, "slices"],
  "packages/client": rules,
  "packages/engine": [...rules, "slices", "formats", "summarizer"],
  "packages/store-postgres": ["protocol", "slices", "engine"],
  "packages/store-redis": ["protocol", "slices", "engine"],
  "packages/store-sqlite": ["protocol", "slices", "engine"],
  "packages/telemetry": ["protocol", "engine"],
  "packages/embedded": [...engine, "store-sqlite", "client"],
  "services/api": adapters,
  "services/worker": adapters,
  "services/dashboard": [...rules, "client"],
  "services/cli": [...adapters, "client", "api", "worker"],
};

/** These do no I/O, or run in a browser. */
const WITHOUT_NODE = ["packages/protocol", "packages/core", "services/dashboard"];

/** The command reads its version from the manifest that is installed with it. */
const ROOT_MANIFEST = "package.json";

function importsOf(file: string, source: string): string[] {
  const { staticImports, staticExports, dynamicImports } = parseSync(file, source).module;
  const reexports = staticExports.flatMap(({ entries }) => entries);
  return [
    ...[...staticImports, ...reexports].flatMap(({ moduleRequest }) => moduleRequest?.value ?? []),
    ...dynamicImports.map(({ moduleRequest }) =>
      source.slice(moduleRequest.start + 1, moduleRequest.end - 1),
    ),
  ];
}

function forbiddenImports(file: string, source: string): string[] {
  const home = file.split("/", 2).join("/");
  return importsOf(file, source).filter((specifier) => {
    if (isBuiltin(specifier)) return WITHOUT_NODE.includes(home);
    if (specifier.startsWith(".")) {
      const target = join(dirname(file), specifier);
      return !target.startsWith(`${home}/`) && target !== ROOT_MANIFEST;
    }
    const [scope, name = ""] = specifier.split("/");
    return scope === "@turnfold" && !MAY_IMPORT[home]?.includes(name);
  });
}

describe("imports between packages", () => {
  it("has a rule for every package", () => {
    const packages = globSync("{packages,services}/*/package.json", { cwd: root }).map(dirname);
    expect(packages.toSorted()).toEqual(Object.keys(MAY_IMPORT).toSorted());
  });

  it.each(Object.keys(MAY_IMPORT))("point one way from %s", (home) => {
    const files = globSync(`${home}/src/**/*.{ts,tsx}`, { cwd: root, exclude: ["**/*.test.*"] });
    const forbidden = files.flatMap((file) =>
      forbiddenImports(file, readFileSync(join(root, file), "utf8")).map((name) => `${file} imports ${name}`),
    );
    expect(files).not.toEqual([]);
    expect(forbidden).toEqual([]);
  });

  it.each([
    ["packages/core/src/a.ts", `import { readFile } from "node:fs";`],
    ["packages/core/src/a.ts", `import type { Store } from "@turnfold/engine";`],
    ["packages/engine/src/a.ts", `export * from "@turnfold/store-redis";`],
    ["packages/engine/src/a.ts", `import "../../store-sqlite/src/index.ts";`],
    ["services/cli/src/a.ts", `await import("@turnfold/test/stand-in");`],
    ["services/cli/src/a.ts", `import { startStandIn } from "../../../test/support/stand-in.ts";`],
  ])("would catch, in %s: %s", (file, source) => {
    expect(forbiddenImports(file, source)).toHaveLength(1);
  });
});
