/**
 * Appends events, with all that is derived from them, if the log is where the writer expects it.
 *
 * Keys: log, head, index, snapshot, outbox, listing, tenants.
 * Arguments: session name, tenant, incarnation, expected version, row, due time or "", snapshot or "",
 *   number of events, the events, then pairs of index key and position.
 * Returns 1 if stored, 0 on a conflict.
 */
export const append = `
local log, head, index, snapshot, outbox, listing, tenants = unpack(KEYS)
local name, tenant, incarnation, expected, row, dueAt, newSnapshot, count = unpack(ARGV, 1, 8)

local version = redis.call("XLEN", log)
if version ~= tonumber(expected) then return 0 end
if version > 0 and redis.call("HGET", head, "incarnation") ~= incarnation then return 0 end

-- A full Redis refuses only a script's first write, so nothing is ever half stored.
for i = 1, count do
  redis.call("XADD", log, (version + i) .. "-0", "e", ARGV[8 + i])
end
for i = 9 + count, #ARGV, 1000 do
  redis.call("HSET", index, unpack(ARGV, i, math.min(i + 999, #ARGV)))
end
redis.call("HSET", head, "incarnation", incarnation, "row", row)
if newSnapshot ~= "" then redis.call("SET", snapshot, newSnapshot) end
if dueAt == "" then redis.call("ZREM", outbox, name) else redis.call("ZADD", outbox, dueAt, name) end

if version == 0 then
  -- Microseconds order sessions across shards. Within one they are unique, as cursors require.
  local time = redis.call("TIME")
  local newest = redis.call("ZRANGE", listing, -1, -1, "WITHSCORES")[2] or 0
  redis.call("ZADD", listing, math.max(time[1] * 1000000 + time[2], newest + 1), name)
  redis.call("SADD", tenants, tenant)
end

redis.call("PUBLISH", log, "")
return 1
`;
