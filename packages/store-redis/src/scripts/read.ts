/**
 * Reads the batches that hold a range of events, together with the log's head.
 *
 * Keys: packed, log, head.
 * Arguments: position after which to read, most events wanted.
 * Returns nil if there is no session, else the incarnation, the version, the position at which the returned
 *   batches end, and then their records.
 */
export const read = `
local incarnation, version = unpack(redis.call("HMGET", KEYS[3], "incarnation", "version"))
if not incarnation then return nil end

local reached, last = tonumber(ARGV[1]), math.min(ARGV[1] + ARGV[2], version)
local reply = { incarnation, tonumber(version), 0 }
local function collect(stream, ...)
  if reached >= last then return end
  for _, entry in ipairs(redis.call("XRANGE", stream, reached + 1, ...)) do
    reached = tonumber(string.match(entry[1], "%d+"))
    reply[#reply + 1] = entry[2][2]
  end
end

for i = 1, 2 do
  collect(KEYS[i], last)
  -- The batch that holds the last event may end past it.
  collect(KEYS[i], "+", "COUNT", 1)
end
reply[3] = reached
return reply
`;
