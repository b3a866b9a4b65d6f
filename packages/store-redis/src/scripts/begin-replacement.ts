/**
 * Starts a session's hidden log anew.
 *
 * Keys: the session's head, then the hidden log's keys, from its head on.
 * Arguments: the session's incarnation, the hidden log's.
 * Returns 1 if started, 0 if the session's incarnation differs.
 */
export const beginReplacement = `
if redis.call("HGET", KEYS[1], "incarnation") ~= ARGV[1] then return 0 end
redis.call("UNLINK", unpack(KEYS, 2))
redis.call("HSET", KEYS[2], "incarnation", ARGV[2], "version", 0)
return 1
`;
