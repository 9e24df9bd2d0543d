import { effect } from "@preact/signals";
import { prefer, preferences } from "../../platform/device/preferences";
import { openedWith } from "../../platform/route";
import { bestLanguage, language, setLanguage, t } from "../../text";
import { notify } from "../Toast";

/** Sets the language that the address asks for, or the one chosen here, or the browser's. */
export async function startLanguage(): Promise<void> {
  const asked = bestLanguage(openedWith.getAll("lang"));
  if (asked) prefer({ language: asked });
  const best = bestLanguage([preferences.value.language ?? "", ...navigator.languages]);
  await setLanguage(best ?? "en").catch(async () => {
    // English is better than no game.
    await setLanguage("en");
    if (best && best !== "en") notify(t("settings.noLanguage"));
  });
  effect(() => {
    document.documentElement.lang = language.value.code;
    document.documentElement.dir = t("language.direction");
  });
}

export async function changeLanguage(code: string): Promise<void> {
  try {
    await setLanguage(code);
    if (language.value.code === code) prefer({ language: code });
  } catch {
    notify(t("settings.noLanguage"));
  }
}

/** What a language calls itself. */
export function ownNameOf(code: string): string {
  return new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
}
