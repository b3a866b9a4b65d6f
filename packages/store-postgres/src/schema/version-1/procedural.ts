/**
 * The frequent statements are functions, whose plans the server keeps even behind a pooler. A plan that was made
 * while a table was small would read all of it once it has grown, so they are told to use the indexes.
 */
export const PROCEDURAL =
  "LANGUAGE plpgsql SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off";
