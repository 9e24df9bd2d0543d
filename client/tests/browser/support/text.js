import { fileURLToPath } from "node:url";
import { readCatalogue } from "../../../vite/catalogues.ts";

/** A language's messages, by their ids. */
export const textIn = (code) =>
  readCatalogue(fileURLToPath(new URL(`../../../locales/${code}.po`, import.meta.url)));
