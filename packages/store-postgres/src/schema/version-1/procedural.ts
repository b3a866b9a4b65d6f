/**
 * The frequent statements are functions, whose plans the server keeps even behind a pooler. A plan that was made
 * while a table was small would read all of it once it has grown, so they are told to use the indexes. A wait for a
 * lock ends just before the client would take it for an outage and leave the statement behind.
 */
export const PROCEDURAL = `LANGUAGE plpgsql
  SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET lock_timeout = '4500ms'`;
