import { defineConfig } from "tsdown";

const ADAPTERS = ["ai-sdk", "anthropic", "langchain", "openai-agents", "pi"];

export default defineConfig({
  entry: {
    index: "src/index.ts",
    ...Object.fromEntries(ADAPTERS.map((name) => [name, `src/adapters/${name}/index.ts`])),
  },
  platform: "neutral",
  target: "es2023",
  dts: true,
  tsconfig: "../../tsconfig.json",
  // zod is a dependency for the declarations alone. No code imports it.
  deps: { onlyBundle: ["eventsource-parser"] },
  copy: "../../LICENSE",
});
