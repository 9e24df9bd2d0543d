import "./clock.css";
import { useState } from "preact/hooks";
import type { TimeControl } from "../../generated/protocol";
import { t } from "../../text";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { classes } from "../../ui/classes";
import { Sheet } from "../../ui/Sheet";
import { amountOf, clockOf, secondsOf, shortNameOf } from "./words";

const PRESETS = [
  { initial: 60, increment: 1 },
  { initial: 180, increment: 2 },
  { initial: 600, increment: 5 },
];
const OWN = { seconds: { initial: 300, increment: 3 }, days: { days: 3 } };

const MINUTES = [1, 1.5, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 25, 30, 45, 60, 90, 120, 180];
const INITIALS = [5, 10, 15, 20, 30, 45, ...MINUTES.map((minutes) => 60 * minutes)];
const INCREMENTS = [0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30, 45, 60, 90, 120, 180];
const DAYS = Array.from({ length: 14 }, (_, index) => index + 1);

interface Props {
  value: TimeControl | undefined;
  /** Offers neither days nor play without a clock. */
  secondsOnly?: boolean;
  onChange(value: TimeControl | undefined): void;
}

/** The usual clocks in one row, and any other in a sheet. */
export function ClockPicker({ value, secondsOnly, onChange }: Props) {
  const [own, setOwn] = useState<TimeControl>();
  const presets = PRESETS.map(shortNameOf);
  const options = secondsOnly ? presets : ["none", ...presets];
  const chosen = value ? shortNameOf(value) : "none";
  const isOwn = value && !options.includes(chosen);
  return (
    <div class="clock-picker">
      <Choice<string>
        label={t("clock.title")}
        options={options}
        nameOf={(name) => (name === "none" ? t("clock.none") : name)}
        value={chosen}
        onChange={(name) => onChange(PRESETS.find((each) => shortNameOf(each) === name))}
      />
      <button
        type="button"
        class={classes("button", isOwn && "chosen")}
        aria-haspopup="dialog"
        aria-description={isOwn ? clockOf({ clock: value }) : t("clock.own")}
        onClick={() => setOwn(value ?? OWN.seconds)}
      >
        <bdi>{isOwn ? chosen : t("clock.other")}</bdi>
      </button>
      {own && (
        <Sheet title={t("clock.own")} onClose={() => setOwn(undefined)}>
          <OwnClock value={own} secondsOnly={secondsOnly} onChange={setOwn} />
          <p class="quiet">{clockOf({ clock: own })}</p>
          <Button
            primary
            onClick={() => {
              onChange(own);
              setOwn(undefined);
            }}
          >
            {t("clock.use")}
          </Button>
        </Sheet>
      )}
    </div>
  );
}

function OwnClock({ value, secondsOnly, onChange }: Props & { value: TimeControl }) {
  return (
    <>
      {!secondsOnly && (
        <Choice
          label={t("clock.kind")}
          options={["seconds", "days"]}
          nameOf={(each) => t(`clock.kinds.${each}`)}
          value={"days" in value ? "days" : "seconds"}
          onChange={(kind) => onChange(OWN[kind])}
        />
      )}
      {"days" in value ? (
        <Amount
          label={t("clock.eachTurn")}
          steps={DAYS}
          nameOf={(days) => amountOf(days, "day")}
          value={value.days}
          onChange={(days) => onChange({ days })}
        />
      ) : (
        <>
          <Amount
            label={t("clock.initial")}
            steps={INITIALS}
            nameOf={secondsOf}
            value={value.initial}
            onChange={(initial) => onChange({ ...value, initial })}
          />
          <Amount
            label={t("clock.increment")}
            steps={INCREMENTS}
            nameOf={(seconds) => amountOf(seconds, "second")}
            value={value.increment}
            onChange={(increment) => onChange({ ...value, increment })}
          />
        </>
      )}
    </>
  );
}

interface AmountProps {
  label: string;
  steps: number[];
  nameOf(step: number): string;
  value: number;
  onChange(value: number): void;
}

export function Amount({ label, steps, nameOf, value, onChange }: AmountProps) {
  return (
    <label class="amount">
      {label}
      <select value={value} onChange={({ currentTarget }) => onChange(Number(currentTarget.value))}>
        {steps.map((step) => (
          <option key={step} value={step}>
            {nameOf(step)}
          </option>
        ))}
      </select>
    </label>
  );
}
