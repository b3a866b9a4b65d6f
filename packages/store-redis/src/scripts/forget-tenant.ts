/**
 * Takes a tenant out of a shard's set of tenants, unless it has a session there.
 *
 * Keys: listing, tenants.
 * Arguments: tenant.
 */
export const forgetTenant = `
if redis.call("EXISTS", KEYS[1]) == 0 then redis.call("SREM", KEYS[2], ARGV[1]) end
`;
