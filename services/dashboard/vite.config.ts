import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [react()],
  // An inlined asset is a data: URL, which a strict content security policy refuses.
  build: { assetsInlineLimit: 0 },
});
