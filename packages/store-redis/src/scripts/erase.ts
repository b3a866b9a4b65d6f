/**
 * Erases a session and every mention of it.
 *
 * Keys: outbox, listing, activity, then the session's keys and its replacement's, each from head and log on.
 * Arguments: session name, incarnation, expected version or "".
 * Returns 1 if erased, 0 if the incarnation or the version differs.
 */
export const erase = `
local outbox, listing, activity, head, log = unpack(KEYS)
local name, incarnation, expected = unpack(ARGV)

if redis.call("HGET", head, "incarnation") ~= incarnation then return 0 end
if expected ~= "" and redis.call("HGET", head, "version") ~= expected then return 0 end
redis.call("UNLINK", unpack(KEYS, 4))
for _, names in ipairs({ outbox, listing, activity }) do redis.call("ZREM", names, name) end
redis.call("PUBLISH", log, "")
return 1
`;
