/** The language in use. Every file in `locales/` is one, named by its code. */

import { signal } from "@preact/signals";
import lastResort from "../../locales/en.po?only=language,trouble";
import { type Catalogue, codeOf, type MessageId, type Translate, translatorFor } from "./format";

const files = import.meta.glob<Catalogue>("../../locales/*.po", { import: "default" });
const loaders = new Map(Object.entries(files).map(([path, load]) => [codeOf(path), load]));

export const LANGUAGES = [...new Set(["en", ...loaders.keys()])];

function languageOf(code: string, catalogue: Catalogue) {
  return { code, catalogue, translate: translatorFor(code, catalogue) };
}

/** Until a language is set, there are only the words to say that the page could not be loaded. */
export const language = signal(languageOf("en", lastResort));

/** Gives the message `id` in the language in use. A component that calls it follows a change. */
export const t: Translate = (id, ...values) => language.value.translate(id, ...values);

export const isRightToLeft = () => t("language.direction") === "rtl";

/** What to tell a player about a refusal, whose code may be newer than this client. */
export function refusalText(code: string): string {
  const id = `refusals.${code}` as Extract<MessageId, `refusals.${string}`>;
  return t(id in language.value.catalogue ? id : "toast.refused");
}

/** The first of `wanted`, such as `ar-EG`, that there is a catalogue for. */
export function bestLanguage(wanted: readonly string[]): string | undefined {
  return wanted
    .flatMap((tag) => [tag, tag.split("-")[0]?.toLowerCase() ?? ""])
    .find((code) => loaders.has(code));
}

let latest: string;

/** Says whether it could be downloaded. Of two calls the later wins, whichever ends first. */
export async function setLanguage(code: string): Promise<boolean> {
  latest = code;
  const catalogue = await loaders
    .get(code)?.()
    .catch(() => undefined);
  if (catalogue && latest === code) language.value = languageOf(code, catalogue);
  return catalogue !== undefined;
}
