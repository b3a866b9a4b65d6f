import { PROCEDURAL } from "./procedural.ts";

/** Sorting is off, or the planner would sort all sessions of a tenant that has grown since the last ANALYZE. */
export const LISTING: string = `
  -- The sessions before a cursor: a place, or a time of activity and a place.
  CREATE FUNCTION turnfold.list_sessions(_tenant text, _limit integer, _place bigint, _active_at bigint)
  RETURNS TABLE (id text, "row" text, cursor text) STABLE ${PROCEDURAL} SET enable_sort = off AS $$
  BEGIN
    IF _active_at IS NULL THEN
      RETURN QUERY SELECT l.id, listed_row, place::text FROM turnfold.logs l
        WHERE tenant = _tenant AND place > 0 AND place < _place ORDER BY l.place DESC LIMIT _limit;
    ELSE
      RETURN QUERY SELECT l.id, listed_row, active_at || '-' || place FROM turnfold.logs l
        WHERE tenant = _tenant AND place > 0 AND (active_at, place) < (_active_at, _place)
        ORDER BY l.active_at DESC, l.place DESC LIMIT _limit;
    END IF;
  END $$;
`;
