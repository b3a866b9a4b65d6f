import { setTimeout as sleep } from "node:timers/promises";
import { SMALL_HEAP, STRAINS } from "@turnfold/test/strains";
import { PAUSE_MS, startBystander } from "./bulk/bystander.ts";
import type { StrainInput } from "./bulk/send-strain.ts";
import { askChild } from "./harness/child.ts";
import { deployHttp, HTTP_SETUPS, newFolder, newTenant } from "./harness/deploy.ts";
import type { RunOptions } from "./harness/options.ts";
import { type Figure, report } from "./harness/report.ts";
import { startStandInProcess } from "./harness/stand-in-process.ts";

const IDLE_MS = 1000;
const QUICK_SCALE = 0.002;
/** These send bodies near `limits.bodyBytes`. */
const LARGEST_BODIES = /\b(50|60|64) MB/;

export async function run({ scratch, quick }: RunOptions): Promise<void> {
  await using standIn = await startStandInProcess({ summaryTokens: 800 });
  const figures: Figure[] = [];
  for (const setup of HTTP_SETUPS) {
    await using deployment = await deployHttp(setup, {
      folder: newFolder(scratch),
      summarizerUrl: standIn.url,
      upstreamUrl: standIn.url,
      nodeOptions: SMALL_HEAP,
    });
    const tenant = await newTenant(deployment, "strain");
    await using bystander = startBystander(await newTenant(deployment, "bystander"));
    const strainAt = (scale: number, name: string): Promise<unknown> =>
      askChild(import.meta.resolve("./bulk/send-strain.ts"), {
        ...tenant,
        name,
        scale,
      } satisfies StrainInput);

    const names = Object.keys(STRAINS);
    await strainAt(QUICK_SCALE, names[0]!);
    await bystander.slowestMs();
    await sleep(IDLE_MS);
    const idle = { name: "idle server", value: await bystander.slowestMs() };
    for (const name of names) {
      await strainAt(quick ? QUICK_SCALE : 1, name);
      figures.push({
        what: `${setup}, ${name}`,
        value: await bystander.slowestMs(),
        unit: "ms",
        beside: idle,
        target: { of: "value", atMost: LARGEST_BODIES.test(name) ? 250 : 100 },
      });
    }
  }
  report(
    [
      `One tenant sends each input once${quick ? `, at ${QUICK_SCALE} of its size,` : ","} after a small one as warm-up. Each process has a heap of 512 MB.`,
      "The sender runs at a low priority, so that it takes no core from the servers.",
      `Meanwhile another tenant appends with pauses of ${PAUSE_MS} ms. The figure is its slowest request.`,
    ],
    figures,
  );
}
