/**
 * Installs the client and the in-process library by running the lines of docs/integrations.md, then runs and
 * type-checks the examples beside them. Exits with a failure if any step does not hold.
 */
import assert from "node:assert/strict";
import { cpSync, mkdirSync, mkdtempDisposableSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { startServe } from "../support/processes.ts";
import { documentedLines } from "./documented-lines.ts";
import { snapshotRepository } from "./snapshot-repository.ts";
import { run, runLines } from "./user-shell.ts";

const root = resolve(import.meta.dirname, "../..");

function readManifest(folder: string) {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

function install(folder: string, ...packages: string[]): void {
  run(folder, "npm", "install", "--ignore-scripts", "--prefer-offline", ...packages);
}

function createProject(name: string): string {
  const folder = join(scratch.path, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
  return folder;
}

function typeCheck(folder: string, compilerOptions: object, files: string[]): void {
  const base = { strict: true, noEmit: true, module: "nodenext", target: "esnext" };
  writeFileSync(
    join(folder, "tsconfig.json"),
    JSON.stringify({ compilerOptions: { ...base, ...compilerOptions }, files }),
  );
  run(folder, process.execPath, join(root, "node_modules/typescript/bin/tsc"));
}

/** The version that the workspace's tests run against. */
function tested(name: string, workspaceFolder = "test"): string {
  return `${name}@${readManifest(join(root, workspaceFolder, "node_modules", name)).version}`;
}

const USE_SESSIONS = `
const messages = Array.from({ length: 41 }, (_, index) => ({
  role: index % 2 ? "assistant" : "user",
  content: \`Message \${index} is about the tide. \`.repeat(40),
}));
const keeper = createContextKeeper({ client, sessionId: "a", format: "openai-chat", contextWindow: 8000 });
const { plan } = await keeper.prepare({ messages });
console.log(plan.compacted && parseCompactionSummary(plan.summaryMessage.content).body.includes("## Goal"));
`;
const IMPORTS = `import { createClient, createContextKeeper, parseCompactionSummary } from "@turnfold/client";`;

using scratch = mkdtempDisposableSync(join(tmpdir(), "turnfold-libraries-"));
// The page's lines name these two folders.
const checkout = join(scratch.path, "turnfold");
const project = createProject("my-agent");
snapshotRepository(checkout);
runLines(checkout, documentedLines("docs/integrations.md", "Install").join("\n"));

const clientOnly = createProject("client-only");
const { version } = readManifest(join(checkout, "packages/client"));
install(clientOnly, join(checkout, `turnfold-client-${version}.tgz`));
assert.deepEqual(readdirSync(join(clientOnly, "node_modules")).sort(), [
  ".package-lock.json",
  "@turnfold",
  "zod",
]);
for (const file of readdirSync(join(clientOnly, "node_modules/@turnfold/client/dist")).filter((name) =>
  name.endsWith(".js"),
)) {
  const code = readFileSync(join(clientOnly, "node_modules/@turnfold/client/dist", file), "utf8");
  assert.doesNotMatch(code, /(from|import) ?\(?"(zod|node:|@turnfold)/, `${file} needs more than fetch`);
}
const server = await startServe(["--data", join(scratch.path, "data")]);
writeFileSync(
  join(clientOnly, "http.js"),
  `${IMPORTS}\nconst client = createClient({ baseUrl: "${server.url}" });${USE_SESSIONS}`,
);
assert.equal(run(clientOnly, "node", "http.js"), "true\n");
await server.stop();
writeFileSync(
  join(clientOnly, "browser.ts"),
  `${IMPORTS}
const client = createClient({ baseUrl: "" });
export const keepFrom: number = (await client.sync("a", { format: "pi", messages: [], reply: "plan" })).keepFrom;
// @ts-expect-error
await client.sync("a", { format: "unknown", messages: [] });`,
);
typeCheck(clientOnly, { lib: ["es2023", "dom"], types: [] }, ["browser.ts"]);
console.log(
  `ok: the client installs alone, with types, and runs on Node ${run(clientOnly, "node", "-v").trim()}`,
);

install(project, tested("@types/node", "."));
assert.deepEqual(
  readdirSync(join(project, "node_modules")).filter((name) => name.startsWith("node-")),
  [],
);
writeFileSync(
  join(project, "in-process.js"),
  `${IMPORTS}
import { openTurnfold } from "@turnfold/embedded";
await using client = await openTurnfold({ dataDir: "data", env: {} });${USE_SESSIONS}`,
);
assert.equal(run(project, process.execPath, "in-process.js"), "true\n");
cpSync(join(root, "examples"), project, {
  recursive: true,
  filter: (path) => !/node_modules|hooks|package\.json/.test(path.slice(root.length)),
});
typeCheck(project, { types: ["node"] }, ["embedded.ts"]);
console.log("ok: the in-process library installs, with types, and compacts");

const { peerDependencies, exports } = readManifest(join(project, "node_modules/@turnfold/client"));
install(
  project,
  ...[...Object.keys(peerDependencies), "@ai-sdk/openai", "@langchain/openai"].map((name) => tested(name)),
);
const imports = Object.keys(exports).map((subpath) => `import "@turnfold/client${subpath.slice(1)}";`);
run(project, process.execPath, "--input-type=module", "--eval", imports.join("\n"));
const examples = readdirSync(join(root, "examples")).filter((name) => name.endsWith(".ts"));
typeCheck(project, { types: ["node"], skipLibCheck: true }, examples);
console.log("ok: every adapter loads beside its framework, and the examples type-check");
