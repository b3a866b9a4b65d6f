import { TurnfoldError } from "@turnfold/protocol";
import { Client } from "pg";

/** The host and port that the driver takes from a URL. The URL may hold a password, so it is never quoted. */
export function addressOf(text: string): string {
  const url = URL.parse(text);
  // A bare "/" or "#" in a password would make part of it the address.
  if (!url || !/^postgres(?:ql)?:$/.test(url.protocol) || url.hash || url.pathname.includes("@")) {
    throw new TurnfoldError(
      "invalid_request",
      "The PostgreSQL URL must be postgres://[user[:password]@]host[:port]/database[?sslmode=…], " +
        "with special characters in the password percent-encoded",
    );
  }
  const { host, port } = new Client({ connectionString: text });
  return `${host}:${port}`;
}
