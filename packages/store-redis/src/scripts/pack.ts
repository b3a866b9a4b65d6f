/**
 * Replaces the oldest batches of a log's tail with merged batches, of the same events, in its packed stream.
 *
 * Keys: log, packed, head.
 * Arguments: incarnation, id of the first batch replaced, then triples of last position, fill and record.
 * Returns the tail's new length, or 0 if the session is gone or another process has packed those batches.
 */
export const pack = `
local log, packed, head = unpack(KEYS)
if redis.call("HGET", head, "incarnation") ~= ARGV[1] then return 0 end
local oldest = redis.call("XRANGE", log, "-", "+", "COUNT", 1)[1]
if not oldest or oldest[1] ~= ARGV[2] .. "-0" then return 0 end

for i = 3, #ARGV, 3 do redis.call("XADD", packed, ARGV[i] .. "-0", ARGV[i + 1], ARGV[i + 2]) end
redis.call("XTRIM", log, "MINID", ARGV[#ARGV - 2] + 1)
return redis.call("XLEN", log)
`;
