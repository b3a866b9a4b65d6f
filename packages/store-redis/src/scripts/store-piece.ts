/**
 * Stores one piece of a large write, if the log is still where the writer expects it.
 *
 * Keys: head, pieces.
 * Arguments: incarnation, expected version, the piece's name, its record, "1" if the head must exist.
 * Returns 1 if stored, 0 on a conflict.
 */
export const storePiece = `
local head, pieces = unpack(KEYS)
local incarnation, expected, name, record, needsHead = unpack(ARGV)

local current, version = unpack(redis.call("HMGET", head, "incarnation", "version"))
if tonumber(version or 0) ~= tonumber(expected) or (current and current ~= incarnation) then return 0 end
if needsHead == "1" and not current then return 0 end
redis.call("HSET", pieces, name, record)
-- If the writer dies now, there is no session whose deletion would remove them.
if not current then redis.call("EXPIRE", pieces, 3600) end
return 1
`;
