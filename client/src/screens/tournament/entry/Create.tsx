/** The organiser's choices. Each has a default, so one tap gives the code. */

import { useState } from "preact/hooks";
import type { TimeControl } from "../../../generated/protocol";
import { areRules, flawOf } from "../../../kalah/rules";
import { type Choices, choices } from "../../../platform/device/choices";
import { goInstead } from "../../../platform/route";
import { MiniBoard } from "../../../play/board/MiniBoard";
import { rulesFor } from "../../../play/source/chosen";
import { language, t } from "../../../text";
import { cleanName } from "../../../text/names";
import { words } from "../../../text/tournament";
import { Choice } from "../../../ui/Choice";
import { Link } from "../../../ui/Link";
import { NameInput } from "../../../ui/NameInput";
import { Switch } from "../../../ui/Switch";
import { HouseRules } from "../../start/HouseRules";
import { clocks } from "../borrowed";
import { create, reasonFor, refusalOf } from "../data/requests";
import { JOIN, lobbyOf } from "../data/views";
import { Form, Header, lengthOf } from "../parts/common";
import { HeldList } from "./HeldList";

const LENGTHS = [5, 10, 15, 20, 25, 30, 40, 45, 60, 90, 120, 180, 240, 360];

export function Create() {
  const [name, setName] = useState("");
  const [minutes, setMinutes] = useState(20);
  const [clock, setClock] = useState<TimeControl | undefined>({ initial: 180, increment: 2 });
  const [madeUp, setMadeUp] = useState(false);
  const [chosen, setChosen] = useState<Choices>({
    ...choices.value,
    rules: { seeds: 4, capture: "standard" },
    sowing: "single",
    start: "even",
  });
  const choose = (change: Partial<Choices>) => setChosen({ ...chosen, ...change });
  const rules = rulesFor(chosen);
  const text = words().create;

  const submit = async () => {
    const made = create({
      name: cleanName(name) ?? undefined,
      minutes,
      rules: { ...rules, clock },
      made_up_names: madeUp ? (language.value.code === "ar" ? "ar" : "en") : undefined,
    });
    const refusal = await refusalOf(made.then((code) => goInstead(lobbyOf(code))));
    return refusal && (refusal === "rate_limited" ? text.tooMany : reasonFor(refusal));
  };

  // A board of one's own is the one that was last set up for a game.
  const { own, ...dealt } = t().start.kinds;
  const { deal, start, ...house } = rules;
  const hasEven = areRules({ ...house, deal: "even" });
  const kind = deal ?? chosen.start;
  return (
    <main class="tournament">
      <Header title={text.title} />
      <p class="quiet">{text.about}</p>
      <div class="card">
        <Form submit={text.submit} onSubmit={submit}>
          <NameInput
            label={text.name}
            placeholder={text.namePlaceholder}
            value={name}
            onChange={setName}
          />
          <clocks.Amount
            label={text.length}
            steps={LENGTHS}
            nameOf={lengthOf}
            value={minutes}
            onChange={setMinutes}
          />
          <clocks.ClockPicker secondsOnly value={clock} onChange={setClock} />
          <p class="terms quiet">{clocks.clockOf({ clock })}</p>
          <HouseRules chosen={chosen} played={rules} onChange={choose}>
            <Choice<string>
              titled
              label={t().start.title}
              options={flawOf(chosen.position) ? dealt : { ...dealt, own }}
              value={kind}
              isOff={(kind) => kind === "even" && !hasEven}
              onChange={(start) => choose({ start: start as Choices["start"] })}
            />
            {start ? (
              <MiniBoard position={start} />
            ) : (
              <p class="terms quiet">
                {t().start.about[kind]} {!hasEven && t().start.noEven}
              </p>
            )}
          </HouseRules>
          <Switch label={text.madeUp} on={madeUp} onChange={setMadeUp} />
          <p class="terms quiet">{text.madeUpAbout}</p>
        </Form>
      </div>
      <Link button to={JOIN}>
        {t().pages.joinByCode}
      </Link>
      <HeldList />
    </main>
  );
}
