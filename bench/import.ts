import { appendFileSync, createReadStream, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { request } from "undici";
import { deployHttp, HTTP_SETUPS, newFolder } from "./harness/deploy.ts";
import { timed } from "./harness/measure.ts";
import type { RunOptions } from "./harness/options.ts";
import { type Figure, formatNumber, report } from "./harness/report.ts";
import { syntheticSessionLines } from "./inputs/synthetic-session.ts";

const MESSAGES_PER_MB = 780;

export async function run({ scratch, quick }: RunOptions): Promise<void> {
  const [small, large] = (quick ? [1, 10] : [50, 500]).map((megabytes) => {
    const file = join(scratch, `import-${megabytes}.jsonl`);
    for (const line of syntheticSessionLines(megabytes * MESSAGES_PER_MB, { seed: file, compacted: true }))
      appendFileSync(file, line);
    return { file, size: `${formatNumber(statSync(file).size / 1e6)} MB` };
  });

  const figures: Figure[] = [];
  for (const setup of HTTP_SETUPS) {
    const folder = newFolder(scratch);
    {
      await using deployment = await deployHttp(setup, { folder, workers: { count: 0 } });
      const { url, pid } = deployment.api;
      await upload(`${url}/v1/sessions/small/import`, small!.file);
      const smallPeak = peakMegabytes(pid);
      const floor = await timed(() => readAndParse(large!.file));
      const { ms } = await timed(() => upload(`${url}/v1/sessions/large/import`, large!.file));
      figures.push(
        {
          what: `${setup}, ${large!.size}`,
          value: ms,
          unit: "ms",
          beside: { name: "floor", value: floor.ms },
          target: { of: "ratio", atMost: 15 },
        },
        {
          what: `${setup}, the server's peak memory`,
          value: peakMegabytes(pid),
          unit: "MB",
          beside: { name: `after ${small!.size}`, value: smallPeak },
        },
      );
    }
    rmSync(folder, { recursive: true });
  }
  report(
    [
      "A synthetic Pi file is uploaded once, after one a tenth its size.",
      "Floor: reading the file by line, and parsing each. Memory is resident, as Linux reports it.",
    ],
    figures,
  );
}

async function upload(url: string, file: string): Promise<void> {
  const answer = await request(url, { method: "POST", body: createReadStream(file), headersTimeout: 0 });
  const text = await answer.body.text();
  if (answer.statusCode !== 200) throw new Error(`The import got ${answer.statusCode}: ${text}`);
}

async function readAndParse(file: string): Promise<void> {
  for await (const line of createInterface({ input: createReadStream(file) })) JSON.parse(line);
}

const peakMegabytes = (pid: number): number =>
  Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1000;
