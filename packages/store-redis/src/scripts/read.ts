/**
 * Reads the batches that hold a range of events, together with the log's head.
 *
 * Keys: packed, log, head.
 * Arguments: position after which to read, most events wanted, bytes of records after which to stop, and
 *   "1" to start from the end of the range.
 * Returns nil if there is no session, else the incarnation, the version, and then pairs of a batch's last
 *   position and its record, in the order in which they were read.
 */
export const read = `
local packed, log, head = unpack(KEYS)
local incarnation, version = unpack(redis.call("HMGET", head, "incarnation", "version"))
if not incarnation then return nil end

local first, last, room = ARGV[1] + 1, math.min(ARGV[1] + ARGV[2], version), tonumber(ARGV[3])
local reply = { incarnation, tonumber(version) }
if first > last then return reply end

-- One batch at a time, since any of them may be large. Returns the batch's last position.
local function take(command, stream, from, to)
  local entry = room > 0 and redis.call(command, stream, from, to, "COUNT", 1)[1]
  if not entry then return nil end
  local position = tonumber(string.match(entry[1], "%d+"))
  reply[#reply + 1] = position
  reply[#reply + 1] = entry[2][2]
  room = room - #entry[2][2]
  return position
end

if ARGV[4] == "1" then
  -- The batch that holds the last event may end past it.
  local reached = take("XRANGE", packed, last, "+") or take("XRANGE", log, last, "+")
  while reached do
    reached = take("XREVRANGE", log, reached - 1, first) or take("XREVRANGE", packed, reached - 1, first)
  end
else
  for _, stream in ipairs({ packed, log }) do
    while first <= last do
      local reached = take("XRANGE", stream, first, "+")
      if not reached then break end
      first = reached + 1
    end
  end
end
return reply
`;
