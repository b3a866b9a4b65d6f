// Load it with: pi -e examples/pi-extension.ts
import { createClient } from "@turnfold/client";
import { turnfoldExtension } from "@turnfold/client/pi";

const client = createClient({
  baseUrl: process.env.TURNFOLD_URL ?? "http://127.0.0.1:8787",
  apiKey: process.env.TURNFOLD_KEY,
});

export default turnfoldExtension({ client });
