import { hasRoom } from "./has-room.ts";

/**
 * Takes one of a tenant's slots for a job. A slot is held only as long as the job's BullMQ lock, so one whose
 * worker died frees itself.
 *
 * Keys and arguments: those of `hasRoom`.
 * Returns 1 if taken, 0 if there is no room.
 */
export const claimSlot = `${hasRoom}
if not hasRoom() then
  local held = redis.call("HGETALL", slots)
  local freed = 0
  for i = 1, #held, 2 do
    if held[i] == jobId or redis.call("GET", jobPrefix .. held[i] .. ":lock") ~= held[i + 1] then
      freed = freed + redis.call("HDEL", slots, held[i])
    end
  end
  if freed == 0 or not hasRoom() then return 0 end
end

redis.call("HSET", slots, jobId, token)
redis.call("ZREM", parked, jobId)
return 1
`;
