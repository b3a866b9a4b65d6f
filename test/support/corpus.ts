import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

const repositoryRoot = resolve(import.meta.dirname, "../..");
const folder = process.env.TURNFOLD_CORPUS && resolve(repositoryRoot, process.env.TURNFOLD_CORPUS);

/** Whether `TURNFOLD_CORPUS` names a folder of real agent histories. Tests that need one are skipped without it. */
export const hasCorpus: boolean = Boolean(folder && existsSync(folder));

export const corpusPath = (name: string): string => join(folder ?? "", name);

export const readCorpus = (name: string): string => readFileSync(corpusPath(name), "utf8");
