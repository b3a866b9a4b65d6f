/**
 * Reads one page of each list of jobs. One whose time has come counts as waiting, even if BullMQ holds it among
 * the delayed. An active one whose lock has run out has lost its worker.
 *
 * Keys: BullMQ's active, wait, prioritized and delayed.
 * Arguments: prefix of job keys, the time, the page's first and last rank, and optionally a tenant.
 * Returns each job's tenant, state and wait in milliseconds, and the length of the longest page.
 */
export const countJobs = `
local jobPrefix, now, first, last, tenant = unpack(ARGV)
local jobs, pageLength = {}, 0

for i, command in ipairs({ "LRANGE", "LRANGE", "ZRANGE", "ZRANGE" }) do
  local page = redis.call(command, KEYS[i], first, last)
  pageLength = math.max(pageLength, #page)
  for _, jobId in ipairs(page) do
    local name, data = unpack(redis.call("HMGET", jobPrefix .. jobId, "name", "data"))
    if data and (not tenant or name == tenant) then
      local waited = now - string.match(data, '^{"readyAt":(%d+)')
      local state = "waiting"
      if i == 1 then
        state = redis.call("EXISTS", jobPrefix .. jobId .. ":lock") == 1 and "active" or "stalled"
      elseif i == 4 and waited < 0 then
        state = "delayed"
      end
      jobs[#jobs + 1] = { name, state, waited }
    end
  end
end
return { jobs, pageLength }
`;
