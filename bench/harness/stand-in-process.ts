import type { StandInOptions } from "@turnfold/test/stand-in";
import { type HelperServer, startHelperServer } from "./child.ts";

/** The stand-in in a process of its own, so that its counting stays off the measured event loop. */
export function startStandInProcess(options: StandInOptions): Promise<HelperServer> {
  return startHelperServer(import.meta.resolve("@turnfold/test/stand-in"), options);
}
