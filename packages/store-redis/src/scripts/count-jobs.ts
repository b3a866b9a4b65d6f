/**
 * Counts one page of each list of jobs. One whose time has come counts as waiting, even if BullMQ holds it among
 * the delayed.
 *
 * Keys: BullMQ's active, wait, prioritized and delayed.
 * Arguments: prefix of job keys, the time, the page's first and last rank, and optionally a tenant.
 * Returns active, waiting, delayed, the longest wait in milliseconds, and the length of the longest page.
 */
export const countJobs = `
local jobPrefix, now, first, last, tenant = unpack(ARGV)
local active, waiting, delayed, longest, pageLength = 0, 0, 0, 0, 0

for i, command in ipairs({ "LRANGE", "LRANGE", "ZRANGE", "ZRANGE" }) do
  local page = redis.call(command, KEYS[i], first, last)
  pageLength = math.max(pageLength, #page)
  for _, jobId in ipairs(page) do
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
return { active, waiting, delayed, longest, pageLength }
`;
