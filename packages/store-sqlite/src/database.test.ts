import { expect, it, onTestFinished } from "vitest";
import { Database } from "./database.ts";

it("is not writable from a write that found it full until there is room again", async () => {
  const database = new Database(":memory:");
  onTestFinished(() => database.close());
  database.run("PRAGMA max_page_count = 50");
  const write = (bytes: number) =>
    database.write(() => database.run("INSERT INTO keys VALUES (?, ?)", "a", "x".repeat(bytes)));
  await expect(write(500_000)).rejects.toThrow(/full/);
  await write(1);
  await expect(database.assertWritable()).rejects.toThrow(/full/);
  database.run("PRAGMA max_page_count = 5000");
  await database.assertWritable();
  expect(database.all("SELECT name FROM sqlite_schema WHERE name = 'probe'")).toEqual([]);
});
