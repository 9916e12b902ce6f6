import { fileURLToPath } from "node:url";
import vue from "@vitejs/plugin-vue";

export default {
  base: "./",
  plugins: [vue()],
  resolve: { alias: { "@": fileURLToPath(new URL("src", import.meta.url)) } },
  build: { license: { fileName: "assets/licences.md" }, chunkSizeWarningLimit: 2000 },
};
