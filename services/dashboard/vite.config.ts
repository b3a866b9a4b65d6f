import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [react()],
  build: {
    // An inlined asset is a data: URL, which a strict content security policy refuses.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 800,
    // The page borrows a few functions from the workspace's packages, and needs none of their other modules.
    rolldownOptions: {
      treeshake: { moduleSideEffects: [{ test: /packages[\\/]\w+[\\/]src[\\/]/, sideEffects: false }] },
    },
  },
});
