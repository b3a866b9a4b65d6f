/**
 * Chooses a job's BullMQ priority so that tenants take turns. Priorities count rounds, and a tenant gets one
 * job in each: its next job goes in the round after its last, or else at the front of the round being served.
 * Rounds restart whenever the band empties.
 *
 * Keys: BullMQ's prioritized set, the hash of each tenant's last round, a marker of a recent restart.
 * Arguments: tenant, the priority below the band, the band's width, key of a job that must not exist or "".
 * Returns the priority, or nil if that job exists.
 */
export const takeTurn = `
local prioritized, lastRounds, restarted = unpack(KEYS)
local tenant, base, width, jobKey = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3]), ARGV[4]
if jobKey ~= "" and redis.call("EXISTS", jobKey) == 1 then return nil end

-- BullMQ scores a job with priority * 2^32 + a counter.
local front = redis.call(
  "ZRANGEBYSCORE", prioritized, (base + 1) * 2^32, (base + width) * 2^32 - 1, "WITHSCORES", "LIMIT", 0, 1)[2]
local current = front and math.ceil((math.floor(front / 2^32) - base) / 2) or 1

-- The band also looks empty while a burst has its turns but has yet to be added. Hence one restart a second.
if not front and redis.call("SET", restarted, "", "NX", "PX", 1000) then redis.call("DEL", lastRounds) end

local last = tonumber(redis.call("HGET", lastRounds, tenant) or 0)
local round = math.max(current, last + 1)
redis.call("HSET", lastRounds, tenant, round)
redis.call("EXPIRE", lastRounds, 86400)
return base + math.min(last < current and 2 * round - 1 or 2 * round, width - 1)
`;
