/**
 * Reads the oldest batches of a log's tail.
 *
 * Keys: log.
 * Arguments: most batches wanted, bytes of records after which to stop.
 * Returns the tail's length, and then each batch as its last position, fill and record.
 */
export const readTail = `
local reply, reached, room = { redis.call("XLEN", KEYS[1]) }, 0, tonumber(ARGV[2])
for _ = 1, math.min(reply[1], ARGV[1]) do
  local entry = redis.call("XRANGE", KEYS[1], reached + 1, "+", "COUNT", 1)[1]
  reached = tonumber(string.match(entry[1], "%d+"))
  reply[#reply + 1] = { reached, unpack(entry[2]) }
  room = room - #entry[2][2]
  if room <= 0 then break end
end
return reply
`;
