/**
 * Gives up a job's slot, if it holds one, and picks the parked job that should have a free slot.
 *
 * Keys: the tenant's slots, the tenant's parked jobs.
 * Arguments: job id, lock token, number of slots, prefix of job keys.
 * Returns that job's id, or nil.
 */
export const passSlot = `
local slots, parked = unpack(KEYS)
local jobId, token, limit, jobPrefix = ARGV[1], ARGV[2], tonumber(ARGV[3]), ARGV[4]

if redis.call("HGET", slots, jobId) == token then redis.call("HDEL", slots, jobId) end
if redis.call("HLEN", slots) >= limit then return nil end

local nextId
repeat
  nextId = redis.call("ZPOPMIN", parked)[1]
until not nextId or redis.call("EXISTS", jobPrefix .. nextId) == 1
return nextId
`;
