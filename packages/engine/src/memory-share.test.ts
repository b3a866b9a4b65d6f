import { expect, it } from "vitest";
import { MemoryShare } from "./memory-share.ts";

const MB = 1024 * 1024;
const REFUSED = expect.objectContaining({ code: "rate_limited" });

it("lets one claim pass the share, and refuses its tenant's next until it ends", () => {
  const share = new MemoryShare(64 * MB);
  const [first, second] = [share.claim("acme"), share.claim("acme")];
  first.grow(100 * MB);
  expect(() => second.grow(MB)).toThrow(REFUSED);
  first[Symbol.dispose]();
  expect(() => second.grow(MB)).not.toThrow();
});

it("leaves half a share for others, however much one tenant holds", () => {
  const share = new MemoryShare(64 * MB);
  share.claim("acme").grow(100 * MB);
  share.claim("second").grow(20 * MB);
  expect(() => share.claim("third").grow(13 * MB)).toThrow(REFUSED);
  expect(() => share.claim("third").grow(12 * MB)).not.toThrow();
});

it("serves reads one after another that each hold a part and need the whole", async () => {
  const share = new MemoryShare(64 * MB, Infinity);
  let [whole, mostWhole] = [0, 0];
  const read = async () => {
    using claim = share.claim("acme");
    for (let bytes = 0; bytes <= 60 * MB; bytes += 10 * MB) await claim.reach(bytes);
    mostWhole = Math.max(mostWhole, ++whole);
    await new Promise(setImmediate);
    whole--;
  };
  await Promise.all([read(), read(), read(), read()]);
  expect(mostWhole).toBe(1);
});
