import { useState } from "preact/hooks";
import { prefer, preferences } from "../../platform/device/preferences";
import { LANGUAGES, language, t } from "../../text";
import { Choice } from "../Choice";
import { Sheet } from "../Sheet";
import { Switch } from "../Switch";
import { changeLanguage, ownNameOf } from "./language";
import { turnsLabels } from "./layout";

export function Settings({ onClose }: { onClose(): void }) {
  const { theme, speed, sound, preview, upright } = preferences.value;
  // It is shown as chosen while it downloads, and no longer if that fails.
  const [coming, setComing] = useState<string>();
  const chooseLanguage = async (code: string) => {
    setComing(code);
    await changeLanguage(code);
    setComing((now) => (now === code ? undefined : now));
  };
  const text = t().settings;
  return (
    <Sheet title={text.title} onClose={onClose}>
      <Switch label={text.sound} on={sound} onChange={(sound) => prefer({ sound })} />
      <Switch label={text.preview} on={preview} onChange={(preview) => prefer({ preview })} />
      <Switch label={text.turned} on={turnsLabels()} onChange={(turned) => prefer({ turned })} />
      <Switch label={text.upright} on={upright} onChange={(upright) => prefer({ upright })} />
      <Choice
        titled
        label={text.speed}
        options={text.speeds}
        value={speed}
        onChange={(speed) => prefer({ speed })}
      />
      <Choice
        titled
        label={text.theme}
        options={text.themes}
        value={theme}
        onChange={(theme) => prefer({ theme })}
      />
      <Choice
        titled
        label={text.language}
        options={Object.fromEntries(LANGUAGES.map((code) => [code, ownNameOf(code)]))}
        value={coming ?? language.value.code}
        onChange={chooseLanguage}
      />
      <p class="quiet">
        {t().appName} <bdi>{import.meta.env.CARGO_PKG_VERSION}</bdi>
      </p>
    </Sheet>
  );
}
