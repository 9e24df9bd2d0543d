import { catalogues } from "./vite/catalogues.ts";

export default {
  plugins: [catalogues()],
  test: { include: ["tests/*.test.{js,ts}"], setupFiles: ["tests/support/english.js"] },
};
