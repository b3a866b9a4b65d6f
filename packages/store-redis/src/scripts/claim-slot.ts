/**
 * Takes one of a tenant's slots for a job. A slot is held only as long as the job's BullMQ lock, so one whose
 * worker died frees itself.
 *
 * Keys: the tenant's slots (job id to lock token), the tenant's parked jobs.
 * Arguments: job id, lock token, number of slots, prefix of job keys.
 * Returns 1 if taken, 0 if all are held.
 */
export const claimSlot = `
local slots, parked = unpack(KEYS)
local jobId, token, limit, jobPrefix = ARGV[1], ARGV[2], tonumber(ARGV[3]), ARGV[4]

if redis.call("HLEN", slots) >= limit then
  local held = redis.call("HGETALL", slots)
  for i = 1, #held, 2 do
    if held[i] == jobId or redis.call("GET", jobPrefix .. held[i] .. ":lock") ~= held[i + 1] then
      redis.call("HDEL", slots, held[i])
    end
  end
  if redis.call("HLEN", slots) >= limit then return 0 end
end

redis.call("HSET", slots, jobId, token)
redis.call("ZREM", parked, jobId)
return 1
`;
