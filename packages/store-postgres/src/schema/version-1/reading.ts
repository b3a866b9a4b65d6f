import { PROCEDURAL } from "./procedural.ts";

/** A STABLE function sees one moment of the database in all its statements. */
export const READING: string = `
  CREATE FUNCTION turnfold.server_start() RETURNS bigint LANGUAGE sql STABLE
    RETURN (extract(epoch FROM pg_postmaster_start_time()) * 1000)::bigint;

  -- The first row is the head, with no incarnation if there is no session. The others are the pieces in a range,
  -- up to the one that reaches either limit.
  CREATE FUNCTION turnfold.read_log(
    _tenant text, _id text, _first_position integer, _first_piece integer, _last_position integer,
    _last_piece integer, _from_end boolean, _bytes integer, _rows integer
  ) RETURNS TABLE (
    "serverStart" bigint, incarnation text, version integer,
    "position" integer, piece integer, "isLast" boolean, bytes integer, text text
  ) STABLE ${PROCEDURAL} AS $$
  DECLARE
    _log bigint;
    _pieces refcursor;
  BEGIN
    SELECT l.serial, l.incarnation, l.version INTO _log, incarnation, version
    FROM turnfold.logs l WHERE l.tenant = _tenant AND l.id = _id;
    "serverStart" := turnfold.server_start();
    RETURN NEXT;
    IF _log IS NULL OR _first_position > least(version, _last_position) THEN RETURN; END IF;
    "serverStart" := NULL; incarnation := NULL; version := NULL;
    IF _from_end THEN
      OPEN _pieces FOR ${piecesInRange("DESC")};
    ELSE
      OPEN _pieces FOR ${piecesInRange("ASC")};
    END IF;
    WHILE _bytes > 0 AND _rows > 0 LOOP
      FETCH _pieces INTO "position", piece, "isLast", text;
      EXIT WHEN NOT FOUND;
      bytes := octet_length(text);
      RETURN NEXT;
      _bytes := _bytes - bytes;
      _rows := _rows - 1;
    END LOOP;
    CLOSE _pieces;
  END $$;
`;

/** Only a range of positions bounds the scan of the index at both ends. */
function piecesInRange(order: "ASC" | "DESC"): string {
  return `SELECT e.position, e.piece, e.is_last, e.text FROM turnfold.events e
        WHERE e.log = _log AND e.position BETWEEN _first_position AND _last_position
          AND (e.position > _first_position OR e.piece >= _first_piece)
          AND (e.position < _last_position OR e.piece <= _last_piece)
        ORDER BY e.position ${order}, e.piece ${order}`;
}
