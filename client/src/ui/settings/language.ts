import { prefer, preferences } from "../../platform/device/preferences";
import { openedWith } from "../../platform/route";
import { bestLanguage, language, speak, t } from "../../text";
import { notify } from "../Toast";

/** Speaks the language that the address asks for, or the one chosen here, or the browser's. */
export async function startLanguage(): Promise<void> {
  const asked = bestLanguage(openedWith.getAll("lang"));
  if (asked) prefer({ language: asked });
  const best = bestLanguage([preferences.value.language ?? "", ...navigator.languages]);
  // English is better than no game.
  await speak(best ?? "en").catch(() => notify(t().settings.noLanguage));
}

export async function changeLanguage(code: string): Promise<void> {
  try {
    await speak(code);
    if (language.value.code === code) prefer({ language: code });
  } catch {
    notify(t().settings.noLanguage);
  }
}

/** What a language calls itself. */
export function ownNameOf(code: string): string {
  return new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
}
