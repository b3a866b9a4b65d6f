import { spawnSync } from "node:child_process";
import { globSync, mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, it } from "vitest";

const root = resolve(import.meta.dirname, "../..");

/** Each `ts` block as a module of its own, padded so that its line numbers are the page's. */
function samplesOf(markdown: string): string[] {
  return [...markdown.matchAll(/^ *```(?:ts|typescript)\n([^]*?)^ *```$/gm)].map((block) => {
    const fenceLine = markdown.slice(0, block.index).split("\n").length;
    return "\n".repeat(fenceLine) + block[1];
  });
}

function typeCheck(pages: Record<string, string>): { passed: boolean; errors: string } {
  // From here, the samples find the packages that the tests can import.
  using folder = mkdtempDisposableSync(join(root, "test/node_modules/.samples-"));
  const files = Object.entries(pages).flatMap(([page, markdown]) =>
    samplesOf(markdown).map((sample, index) => {
      const file = `${page.replaceAll("/", "-")}-${index + 1}.mts`;
      writeFileSync(join(folder.path, file), sample);
      return file;
    }),
  );
  const config = { extends: join(root, "tsconfig.base.json"), files };
  writeFileSync(join(folder.path, "tsconfig.json"), JSON.stringify(config));
  const tsc = spawnSync(join(root, "node_modules/.bin/tsc"), { cwd: folder.path, encoding: "utf8" });
  return { passed: tsc.status === 0, errors: tsc.stdout + tsc.stderr };
}

describe("the manual's TypeScript samples", { timeout: 180_000 }, () => {
  it("type-check", () => {
    const paths = globSync(["README.md", "docs/*.md"], { cwd: root });
    const pages = Object.fromEntries(paths.map((path) => [path, readFileSync(join(root, path), "utf8")]));
    expect(typeCheck(pages)).toEqual({ passed: true, errors: "" });
  });

  it("would be caught, with the page's line, if they were wrong", () => {
    const result = typeCheck({ "page.md": '# Page\n\n```ts\nconst count: number = "one";\n```\n' });
    expect(result).toEqual({ passed: false, errors: expect.stringContaining("page.md-1.mts(4,7)") });
  });
});
