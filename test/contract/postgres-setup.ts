import { openPostgresStorage } from "@turnfold/store-postgres";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { startPostgres, type TestPostgres } from "../support/postgres.ts";

/** One server for a file's tests, which each take a database of their own. */
export function usePostgres(): () => TestPostgres {
  let postgres: TestPostgres;
  beforeAll(async () => void (postgres = await startPostgres()));
  afterAll(() => postgres.stop());
  return () => postgres;
}

/** It is closed with the test that calls this. */
export async function openStorage(url: string) {
  const storage = await openPostgresStorage({ url });
  onTestFinished(() => storage.close());
  return storage;
}
