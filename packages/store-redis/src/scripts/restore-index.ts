/**
 * Puts back index keys, never lowering a position.
 *
 * Keys: head, index.
 * Arguments: incarnation, then pairs of index key and position.
 * Returns nothing.
 */
export const restoreIndex = `
if redis.call("HGET", KEYS[1], "incarnation") ~= ARGV[1] then return end
for i = 2, #ARGV, 2 do
  if tonumber(redis.call("HGET", KEYS[2], ARGV[i]) or 0) < tonumber(ARGV[i + 1]) then
    redis.call("HSET", KEYS[2], ARGV[i], ARGV[i + 1])
  end
end
`;
