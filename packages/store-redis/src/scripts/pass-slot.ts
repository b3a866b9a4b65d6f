import { hasRoom } from "./has-room.ts";

/**
 * Gives up a job's slot, if it holds one under that token, and picks the parked job that should have a free slot.
 *
 * Keys and arguments: those of `hasRoom`.
 * Returns that job's id, or nil.
 */
export const passSlot = `${hasRoom}
if redis.call("HGET", slots, jobId) == token then redis.call("HDEL", slots, jobId) end
if redis.call("EXISTS", parked) == 0 or not hasRoom() then return nil end

local nextId
repeat
  nextId = redis.call("ZPOPMIN", parked)[1]
until not nextId or redis.call("EXISTS", jobPrefix .. nextId) == 1
return nextId
`;
