export { openPostgresStorage, openPostgresToRead, type PostgresOptions } from "./open-postgres-storage.ts";
