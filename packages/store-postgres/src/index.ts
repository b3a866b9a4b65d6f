export { addressOf } from "./connection/address-of.ts";
export { openPostgresStorage, openPostgresToRead, type PostgresOptions } from "./open-postgres-storage.ts";
