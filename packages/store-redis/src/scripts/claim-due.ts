/**
 * Takes a shard's overdue sessions and postpones them.
 *
 * Keys: outbox.
 * Arguments: latest due time, new due time, most sessions to take.
 * Returns the session names.
 */
export const claimDue = `
local names = redis.call("ZRANGEBYSCORE", KEYS[1], "-inf", ARGV[1], "LIMIT", 0, ARGV[3])
for _, name in ipairs(names) do redis.call("ZADD", KEYS[1], ARGV[2], name) end
return names
`;
