/**
 * Erases a session and every mention of it.
 *
 * Keys: log, packed, head, index, snapshot, outbox, listing.
 * Arguments: session name, incarnation, expected version or "".
 * Returns 1 if erased, 0 if the incarnation or the version differs.
 */
export const erase = `
local log, packed, head, index, snapshot, outbox, listing = unpack(KEYS)
local name, incarnation, expected = unpack(ARGV)

if redis.call("HGET", head, "incarnation") ~= incarnation then return 0 end
if expected ~= "" and redis.call("HGET", head, "version") ~= expected then return 0 end

redis.call("UNLINK", log, packed, head, index, snapshot)
redis.call("ZREM", outbox, name)
redis.call("ZREM", listing, name)
redis.call("PUBLISH", log, "")
return 1
`;
