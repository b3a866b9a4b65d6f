import { PROCEDURAL } from "./procedural.ts";

/** Every write to a session or to its hidden log first locks the session's row. */
export const WRITING: string = `
  -- Moves a log's head, and answers its serial, or null on a conflict. With _replacement, the log is the hidden
  -- one of that incarnation.
  CREATE FUNCTION turnfold.move_head(
    _tenant text, _id text, _incarnation text, _replacement text, _expected integer, _version integer,
    _row text, _due_at double precision, _active_at bigint
  ) RETURNS bigint ${PROCEDURAL} AS $$
  DECLARE
    _log bigint;
    _replaced bigint;
  BEGIN
    IF _replacement IS NOT NULL THEN
      SELECT serial INTO _replaced FROM turnfold.logs
      WHERE tenant = _tenant AND id = _id AND incarnation = _incarnation FOR UPDATE;
      IF NOT FOUND THEN RETURN NULL; END IF;
      IF _expected = 0 THEN
        UPDATE turnfold.logs SET replaces = NULL, listed_row = '' WHERE replaces = _replaced;
        INSERT INTO turnfold.logs (replaces, incarnation, version, listed_row)
        VALUES (_replaced, _replacement, _version, _row) RETURNING serial INTO _log;
      ELSE
        UPDATE turnfold.logs SET version = _version, listed_row = _row
        WHERE replaces = _replaced AND incarnation = _replacement AND version = _expected
        RETURNING serial INTO _log;
      END IF;
    ELSIF _expected = 0 THEN
      INSERT INTO turnfold.logs (tenant, id, incarnation, version, listed_row, due_at, active_at)
      VALUES (_tenant, _id, _incarnation, _version, _row, _due_at, _active_at)
      ON CONFLICT (tenant, id) DO NOTHING RETURNING serial INTO _log;
    ELSE
      UPDATE turnfold.logs SET version = _version, listed_row = _row, due_at = _due_at, active_at = _active_at
      WHERE tenant = _tenant AND id = _id AND incarnation = _incarnation AND version = _expected
      RETURNING serial INTO _log;
    END IF;
    RETURN _log;
  END $$;

  CREATE FUNCTION turnfold.add_rows(
    _log bigint, _positions integer[], _pieces integer[], _are_last boolean[], _texts text[],
    _keys text[], _key_positions integer[]
  ) RETURNS void ${PROCEDURAL} AS $$
  BEGIN
    INSERT INTO turnfold.events SELECT _log, * FROM unnest(_positions, _pieces, _are_last, _texts);
    IF cardinality(_keys) > 0 THEN
      INSERT INTO turnfold.positions SELECT _log, * FROM unnest(_keys, _key_positions)
      ON CONFLICT (log, key) DO UPDATE SET position = excluded.position;
    END IF;
  END $$;

  -- Stores nothing, as on a conflict, if _server_start is another server's.
  CREATE FUNCTION turnfold.append(
    _server_start bigint, _tenant text, _id text, _incarnation text, _replacement text, _expected integer,
    _version integer, _row text, _due_at double precision, _active_at bigint, _snapshot text,
    _positions integer[], _pieces integer[], _are_last boolean[], _texts text[],
    _keys text[], _key_positions integer[], OUT "serverStart" bigint, OUT serial bigint
  ) ${PROCEDURAL} AS $$
  BEGIN
    "serverStart" := turnfold.server_start();
    IF "serverStart" <> _server_start THEN RETURN; END IF;
    serial := turnfold.move_head(
      _tenant, _id, _incarnation, _replacement, _expected, _version, _row, _due_at, _active_at);
    IF serial IS NULL THEN RETURN; END IF;
    PERFORM turnfold.add_rows(serial, _positions, _pieces, _are_last, _texts, _keys, _key_positions);
    IF _snapshot IS NOT NULL THEN
      INSERT INTO turnfold.snapshots VALUES (serial, _snapshot)
      ON CONFLICT (log) DO UPDATE SET snapshot = excluded.snapshot;
    END IF;
  END $$;
`;
