/**
 * Appends events, with all that is derived from them, if the log is where the writer expects it.
 *
 * Keys: log, head, index, snapshot, pieces, outbox, listing, activity, tenants.
 * Arguments: session name, tenant, incarnation, expected version, row, due time or "", time of activity or "" for a
 *   hidden log, snapshot or "", the write's first piece or "", number of batches, triples of last position, fill
 *   and record, then pairs of index key and position.
 * Returns the number of batches in the log's tail, or 0 on a conflict.
 */
export const append = `
local log, head, index, snapshot, pieces, outbox, listing, activity, tenants = unpack(KEYS)
local name, tenant, incarnation, expected, row, dueAt, activeAt, newSnapshot, piece, count = unpack(ARGV, 1, 10)
local isHidden = activeAt == ""

local current, version = unpack(redis.call("HMGET", head, "incarnation", "version"))
if tonumber(version or 0) ~= tonumber(expected) or (current and current ~= incarnation) then return 0 end
if isHidden and not current then return 0 end
if piece ~= "" and redis.call("HEXISTS", pieces, piece) == 0 then return 0 end

-- A full Redis refuses only a script's first write, so nothing is ever half stored.
local batchesEnd = 10 + 3 * count
for i = 11, batchesEnd, 3 do
  redis.call("XADD", log, ARGV[i] .. "-0", ARGV[i + 1], ARGV[i + 2])
end
for i = batchesEnd + 1, #ARGV, 1000 do
  redis.call("HSET", index, unpack(ARGV, i, math.min(i + 999, #ARGV)))
end
redis.call("HSET", head, "incarnation", incarnation, "version", ARGV[batchesEnd - 2], "row", row)
if newSnapshot ~= "" then redis.call("SET", snapshot, newSnapshot) end
if piece ~= "" then redis.call("PERSIST", pieces) end
if isHidden then return redis.call("XLEN", log) end

if dueAt == "" then redis.call("ZREM", outbox, name) else redis.call("ZADD", outbox, dueAt, name) end

-- Listings are scored in microseconds, to order sessions across shards. Cursors need scores unique in a shard.
local from = activeAt * 1000
local taken = redis.call("ZREVRANGEBYSCORE", activity, from + 999, from, "WITHSCORES", "LIMIT", 0, 1)[2]
redis.call("ZADD", activity, taken and taken + 1 or from, name)
if not current then
  local time = redis.call("TIME")
  local newest = redis.call("ZRANGE", listing, -1, -1, "WITHSCORES")[2] or 0
  redis.call("ZADD", listing, math.max(time[1] * 1000000 + time[2], newest + 1), name)
  redis.call("SADD", tenants, tenant)
end

redis.call("PUBLISH", log, "")
return redis.call("XLEN", log)
`;
