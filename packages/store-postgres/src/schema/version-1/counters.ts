import { PROCEDURAL } from "./procedural.ts";

export const COUNTERS: string = `
  CREATE FUNCTION turnfold.hash_of(_text text) RETURNS bytea LANGUAGE sql STABLE
    RETURN sha256(convert_to(_text, 'UTF8'));

  -- The group's row is locked first, so two additions cannot each hold a field that the other waits for.
  CREATE FUNCTION turnfold.add_counters(_name text, _fields text[], _amounts bigint[], _ttl_ms double precision)
  RETURNS TABLE (field text, value bigint) ${PROCEDURAL} AS $$
  DECLARE
    _group bytea := turnfold.hash_of(_name);
    _expiry timestamptz := now() + _ttl_ms * interval '1 millisecond';
  BEGIN
    DELETE FROM turnfold.counter_groups WHERE hash = _group AND expires_at <= now();
    INSERT INTO turnfold.counter_groups VALUES (_group, _name, _expiry)
    ON CONFLICT (hash) DO UPDATE SET expires_at = _expiry WHERE _expiry IS NOT NULL;
    RETURN QUERY INSERT INTO turnfold.counters AS c
      SELECT _group, turnfold.hash_of(a.field), a.field, sum(a.amount)
      FROM unnest(_fields, _amounts) AS a (field, amount) GROUP BY a.field
      ON CONFLICT (group_hash, hash) DO UPDATE SET value = c.value + excluded.value
      RETURNING c.field, c.value;
  END $$;

  CREATE FUNCTION turnfold.read_counters(_name text)
  RETURNS TABLE (field text, value bigint) STABLE ${PROCEDURAL} AS $$
  DECLARE
    _group bytea := turnfold.hash_of(_name);
  BEGIN
    IF EXISTS (SELECT FROM turnfold.counter_groups WHERE hash = _group AND expires_at <= now()) THEN RETURN; END IF;
    RETURN QUERY SELECT c.field, c.value FROM turnfold.counters c WHERE c.group_hash = _group;
  END $$;
`;
