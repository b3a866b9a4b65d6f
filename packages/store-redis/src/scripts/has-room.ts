/**
 * The opening of the scripts on slots. It defines `hasRoom`: whether the tenant may start another job.
 *
 * Keys: the tenant's slots (job id to lock token), the tenant's parked jobs, BullMQ's active list, the heartbeats.
 * Arguments: job id, lock token, the tenant's limit, prefix of job keys, tenant, the time.
 */
export const hasRoom = `
local slots, parked, active, heartbeats = unpack(KEYS)
local jobId, token, limit, jobPrefix, tenant, now = unpack(ARGV)

local function hasRoom()
  local held = redis.call("HLEN", slots)
  if held >= tonumber(limit) then return false end

  local usual, spare = 0, 0
  for _, worker in ipairs(redis.call("ZRANGEBYSCORE", heartbeats, now, "+inf")) do
    local itsUsual, itsSpare = string.match(worker, ":(%d+):(%d+)$")
    usual, spare = usual + (itsUsual or 0), spare + (itsSpare or 0)
  end
  if spare == 0 or held < spare / 2 then return true end

  -- The active list also has the tenant's jobs that are about to be parked, so its own are counted by their slots.
  local running = held
  for _, activeId in ipairs(redis.call("LRANGE", active, 0, -1)) do
    if redis.call("HGET", jobPrefix .. activeId, "name") ~= tenant then running = running + 1 end
  end
  return running < usual
end
`;
