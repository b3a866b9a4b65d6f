/**
 * Adds to the fields of a counter group.
 *
 * Keys: the group.
 * Arguments: time to live in milliseconds or "", then pairs of field and amount.
 * Returns the new values, in the order of the fields.
 */
export const addCounters = `
local totals = {}
for i = 2, #ARGV, 2 do totals[i / 2] = redis.call("HINCRBY", KEYS[1], ARGV[i], ARGV[i + 1]) end
if ARGV[1] ~= "" then redis.call("PEXPIRE", KEYS[1], ARGV[1]) end
return totals
`;
