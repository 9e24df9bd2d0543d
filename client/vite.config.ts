import { defineConfig } from "vite";
import { compression } from "vite-plugin-compression2";

export default defineConfig({
  // Every URL is relative to the page's <base>, which the server points at its sub-path.
  base: "./",
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  plugins: [
    compression({
      algorithms: ["brotliCompress", "gzip"],
      include: /\.(js|css|svg|wasm)$/,
    }),
  ],
  // `npm run dev` expects `cargo run` beside it.
  server: { proxy: { "/api": { target: "http://localhost:8080", ws: true } } },
});
