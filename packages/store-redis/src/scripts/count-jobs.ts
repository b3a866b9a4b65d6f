/**
 * Counts jobs. One whose time has come counts as waiting, even if BullMQ holds it among the delayed.
 *
 * Keys: BullMQ's active, wait, prioritized and delayed.
 * Arguments: prefix of job keys, the time, and optionally a tenant.
 * Returns active, waiting, delayed, and the longest wait in milliseconds.
 */
export const countJobs = `
local jobPrefix, now, tenant = ARGV[1], tonumber(ARGV[2]), ARGV[3]
local active, waiting, delayed, longest = 0, 0, 0, 0

for i, command in ipairs({ "LRANGE", "LRANGE", "ZRANGE", "ZRANGE" }) do
  for _, jobId in ipairs(redis.call(command, KEYS[i], 0, -1)) do
    local name, data = unpack(redis.call("HMGET", jobPrefix .. jobId, "name", "data"))
    if data and (not tenant or name == tenant) then
      local waited = now - string.match(data, '^{"readyAt":(%d+)')
      if i == 1 then
        active = active + 1
      elseif i == 4 and waited < 0 then
        delayed = delayed + 1
      else
        waiting, longest = waiting + 1, math.max(longest, waited)
      end
    end
  end
end
return { active, waiting, delayed, longest }
`;
