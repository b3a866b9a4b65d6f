/**
 * Reads a range of events together with the log's head.
 *
 * Keys: log, head.
 * Arguments: position after which to read, most events to return.
 * Returns nil if there is no session, else the incarnation, the version and then the events.
 */
export const read = `
local version = redis.call("XLEN", KEYS[1])
if version == 0 then return nil end

local reply = { redis.call("HGET", KEYS[2], "incarnation"), version }
local first, last = ARGV[1] + 1, math.min(ARGV[1] + ARGV[2], version)
if first <= last then
  for i, entry in ipairs(redis.call("XRANGE", KEYS[1], first, last)) do reply[2 + i] = entry[2][2] end
end
return reply
`;
