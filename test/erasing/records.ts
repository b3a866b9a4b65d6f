import type { Engine } from "@turnfold/engine";

export const SECRET = "sk-live-Zq8Xw3Rt7Yp1Lm5Nb9Vc2Hd6";
export const MARK = "[redacted]";

/** A value as it should be once `SECRET` is redacted. */
export const erased = <Value>(value: Value): Value =>
  JSON.parse(JSON.stringify(value).replaceAll(SECRET, MARK));

/** All that a store holds of a session: each event decoded, each as it is stored, the snapshot and the listing's row. */
export async function recordsOf(engine: Engine, tenant: string, id: string): Promise<string> {
  const { log } = engine.store;
  const events = (await Array.fromAsync((await engine.open(tenant, id)).eventPages(0))).flat();
  const stored = (await log.read({ tenant, id }, 0, events.length))!.events;
  const rows = (await log.list(tenant, 100)).map(({ row }) => row);
  return [JSON.stringify(events), ...stored, await log.readSnapshot({ tenant, id }), ...rows].join("\n");
}
