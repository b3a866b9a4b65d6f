/** Sends one large or odd input. Making it takes a core that a real server would not have to share. */
import { constants, setPriority } from "node:os";
import { Caller, seededRandom, STRAINS } from "@turnfold/test/strains";
import { childInput } from "../harness/child.ts";

export interface StrainInput {
  baseUrl: string;
  apiKey: string;
  name: string;
  scale: number;
}

const { baseUrl, apiKey, name, scale } = childInput<StrainInput>();
setPriority(constants.priority.PRIORITY_LOW);
await STRAINS[name]!({ caller: new Caller(baseUrl, apiKey), scale, random: seededRandom(name) });
console.log("null");
