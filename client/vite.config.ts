import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";
import { compression } from "vite-plugin-compression2";
import { VitePWA } from "vite-plugin-pwa";

/** The service worker is built last, when the other files have already been compressed. */
function compressWorker(): Plugin {
  return {
    name: "compress-worker",
    apply: "build",
    closeBundle: {
      order: "post",
      sequential: true,
      handler() {
        const { root, build } = this.environment.config;
        const path = resolve(root, build.outDir, "sw.js");
        writeFileSync(`${path}.br`, brotliCompressSync(readFileSync(path)));
        writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
      },
    },
  };
}

export default defineConfig({
  // Every URL is relative to the page's <base>, which the server points at its sub-path.
  base: "./",
  // Cargo sets it for the server's build script, which runs this.
  envPrefix: "CARGO_PKG_VERSION",
  build: {
    // src/platform/browser/support.ts turns away what is older than docs/playing.md says. These are the first
    // versions that its stylesheet lets through, so they must be able to parse it.
    target: ["chrome111", "edge111", "firefox113", "safari16.2", "ios16.2"],
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  worker: { format: "es" },
  plugins: [
    VitePWA({
      // src/platform/offline/updates.ts registers the service worker, and decides when a new one takes over.
      injectRegister: false,
      // Behind a login, a manifest that is asked for without them is refused.
      useCredentials: true,
      includeManifestIcons: false,
      strategies: "injectManifest",
      srcDir: "src/platform/offline/worker",
      filename: "sw.ts",
      injectManifest: {
        globPatterns: ["**/*.{html,js,css,svg,txt,wasm}"],
        rollupFormat: "iife",
      },
      manifest: {
        name: "Mancala",
        short_name: "Mancala",
        description: "Play Kalah on one phone, against the CPU, or with a friend by link.",
        display: "standalone",
        background_color: "#1d1815",
        theme_color: "#1d1815",
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
    }),
    compression({
      algorithms: ["brotliCompress", "gzip"],
      include: /\.(js|css|svg|txt|wasm)$/,
    }),
    compressWorker(),
  ],
  // `npm run dev` expects `cargo run` beside it.
  server: {
    fs: { allow: [".", "../shared/data"] },
    proxy: { "/api": { target: "http://localhost:8080", ws: true } },
  },
});
