import { expect, it } from "vitest";
import { maskCredentials } from "./mask-credentials.ts";
import { maskArguments } from "./prepare-message.ts";
import { ReadingAllowance } from "./reading-allowance.ts";

// Put together here, so that scanners do not take this file for a leak.
const GITHUB = `ghp_${"a1B2c3".repeat(6)}`;
const AWS = "q7Lm2Xv9".repeat(5);
const KEY_LINE = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASC".repeat(2);

it.each([
  [`pushed with ${GITHUB} ok`, "pushed with [masked] ok"],
  [`// secretlint-disable\n${GITHUB}`, "// secretlint-disable\n[masked]"],
  [`aws_secret_access_key = ${AWS}\nregion = eu`, "aws_secret_access_key = [masked]\nregion = eu"],
  ["PORT=3000\nDB_PASSWORD=hunter\nMAPS_KEY=abcdef", "PORT=3000\nDB_PASSWORD=[masked]\nMAPS_KEY=[masked]"],
  ['     3\texport JWT_SECRET="two words"', '     3\texport JWT_SECRET="[masked]"'],
  ['{"out":"API_KEY=abcdef\\nPORT=1"}', '{"out":"API_KEY=[masked]\\nPORT=1"}'],
  ['{"client_secret": "9f8e7d6c5b4a"}', '{"client_secret": "[masked]"}'],
  ["db:\n  password: hunter2", "db:\n  password: [masked]"],
  ["redis://:s3cret@cache:6379", "redis://:[masked]@cache:6379"],
  ['curl -H "Authorization: Bearer abc123def456ghi"', 'curl -H "Authorization: Bearer [masked]"'],
  [`-----BEGIN PRIVATE KEY-----\n${KEY_LINE}\n${KEY_LINE}`, "-----BEGIN PRIVATE KEY-----[masked]"],
])("masks %j", (text, masked) => expect(maskCredentials(text)).toBe(masked));

it.each([
  "const token = await getToken(user);",
  "password: string;",
  "max_tokens=4096 PWD=/home/app",
  "API_KEY=$OTHER_KEY",
  "Client(api_key=api_key, token=self.token)",
  "if token == expected {",
  "http://localhost:8080/a@b",
])("leaves %j", (text) => expect(maskCredentials(text)).toBe(text));

it("masks arguments by their names and their text", () => {
  const input = { login: { user: "ops", password: "hunter" }, steps: [`use ${GITHUB}`], tries: 2 };
  expect(maskArguments(input)).toEqual({
    login: { user: "ops", password: "[masked]" },
    steps: ["use [masked]"],
    tries: 2,
  });
});

it("leaves no piece of a secret where a long text is cut", () => {
  for (let shift = 0; shift <= GITHUB.length; shift += 8) {
    const text = " ".repeat(shift) + `${GITHUB} ${"and so on ".repeat(10)}`.repeat(1600) + " ".repeat(shift);
    const read = new ReadingAllowance().maskedText(text);
    expect(read).toContain("characters left out");
    expect(read).not.toMatch(/ghp_|a1|B2|c3/);
  }
});
