/**
 * Puts a session's hidden log in the place of its log.
 *
 * Keys: the session's keys, then the hidden log's in the same order, each from head and log on.
 * Arguments: the session's incarnation, its expected version, the hidden log's incarnation.
 * Returns 1 if replaced, 0 if an incarnation or the version differs.
 */
export const replace = `
local count = #KEYS / 2
local incarnation, version = unpack(redis.call("HMGET", KEYS[1], "incarnation", "version"))
local hidden, hiddenVersion = unpack(redis.call("HMGET", KEYS[count + 1], "incarnation", "version"))
if incarnation ~= ARGV[1] or version ~= ARGV[2] or hidden ~= ARGV[3] or hiddenVersion == "0" then return 0 end

redis.call("UNLINK", unpack(KEYS, 1, count))
for i = 1, count do
  if redis.call("EXISTS", KEYS[count + i]) == 1 then redis.call("RENAME", KEYS[count + i], KEYS[i]) end
end
redis.call("PUBLISH", KEYS[2], "")
return 1
`;
