import { createEngine, type Engine } from "@turnfold/engine";
import { openSqliteStore } from "@turnfold/store-sqlite";

/** The real engine on a store that leaves nothing behind, with its jobs running. It is closed with `stack`. */
export async function openMemoryEngine(
  options: Omit<Parameters<typeof createEngine>[0], "store">,
  stack: AsyncDisposableStack,
): Promise<Engine> {
  const store = stack.adopt(await openSqliteStore({ memory: true }), (opened) => opened.close());
  // This limit protects other tenants, and here there are none.
  const limits = { messageValues: Number.MAX_SAFE_INTEGER, ...options.config?.limits };
  const engine = createEngine({ ...options, config: { ...options.config, limits }, store });
  stack.adopt(await engine.startWork({ concurrency: 2 }), (work) => work.close(0));
  return engine;
}
