import { PROCEDURAL } from "./procedural.ts";

export const ERASING: string = `
  -- Takes a session's log out of sight. With _replacement, the hidden log of that incarnation takes its place.
  -- Answers the logs that are left to erase, or none on a conflict.
  CREATE FUNCTION turnfold.remove_log(
    _tenant text, _id text, _incarnation text, _expected integer, _replacement text
  ) RETURNS TABLE (log bigint) ${PROCEDURAL} AS $$
  DECLARE
    _old turnfold.logs;
    _hidden turnfold.logs;
  BEGIN
    SELECT * INTO _old FROM turnfold.logs
    WHERE tenant = _tenant AND id = _id AND incarnation = _incarnation AND version = coalesce(_expected, version)
    FOR UPDATE;
    IF NOT FOUND THEN RETURN; END IF;
    SELECT * INTO _hidden FROM turnfold.logs WHERE replaces = _old.serial;
    IF _replacement IS NOT NULL AND _hidden.incarnation IS DISTINCT FROM _replacement THEN RETURN; END IF;

    UPDATE turnfold.logs SET tenant = NULL, id = NULL, listed_row = '', due_at = NULL WHERE serial = _old.serial;
    RETURN QUERY SELECT _old.serial;
    IF _replacement IS NULL THEN
      INSERT INTO turnfold.past_tenants VALUES (_tenant) ON CONFLICT DO NOTHING;
      RETURN QUERY UPDATE turnfold.logs SET replaces = NULL, listed_row = ''
        WHERE serial = _hidden.serial RETURNING serial;
    ELSE
      UPDATE turnfold.logs
      SET tenant = _tenant, id = _id, replaces = NULL, place = _old.place, due_at = _old.due_at,
        active_at = _old.active_at
      WHERE serial = _hidden.serial;
    END IF;
  END $$;

  -- Erases some rows of a log that is out of sight, and answers whether none is left.
  CREATE FUNCTION turnfold.erase_batch(_log bigint, _bytes integer, _rows integer)
  RETURNS boolean ${PROCEDURAL} AS $$
  BEGIN
    PERFORM FROM turnfold.logs WHERE serial = _log AND tenant IS NULL AND replaces IS NULL FOR UPDATE;
    IF NOT FOUND THEN RETURN true; END IF;
    DELETE FROM turnfold.events WHERE ctid = ANY (ARRAY(
      SELECT address FROM (
        SELECT ctid AS address, sum(octet_length(text)) OVER (ORDER BY position, piece) - octet_length(text) AS before
        FROM turnfold.events WHERE log = _log ORDER BY position, piece LIMIT _rows
      ) first_rows WHERE before < _bytes));
    DELETE FROM turnfold.positions
    WHERE ctid = ANY (ARRAY(SELECT ctid FROM turnfold.positions WHERE log = _log LIMIT _rows));
    IF EXISTS (SELECT FROM turnfold.events WHERE log = _log)
      OR EXISTS (SELECT FROM turnfold.positions WHERE log = _log) THEN RETURN false; END IF;
    DELETE FROM turnfold.snapshots WHERE log = _log;
    DELETE FROM turnfold.logs WHERE serial = _log;
    RETURN true;
  END $$;
`;
