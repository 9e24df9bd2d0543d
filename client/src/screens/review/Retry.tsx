import { useLayoutEffect, useState } from "preact/hooks";
import type { Variant } from "../../kalah/rules";
import { closeOnBack } from "../../platform/route";
import { t } from "../../text";
import { focusHeading } from "../../ui/focus";
import { Solving } from "../puzzle/Solving";
import type { Mistake } from "./judge";

interface Props {
  mistakes: Mistake[];
  variant: Variant;
  onClose(): void;
}

/** A game's mistakes, one after another, each as a puzzle. */
export function Retry({ mistakes, variant, onClose }: Props) {
  const [at, setAt] = useState(0);
  useLayoutEffect(() => closeOnBack(onClose), []);
  useLayoutEffect(() => () => void setTimeout(focusHeading), []);
  const mistake = mistakes[at];
  if (!mistake) return null;
  const isLast = at === mistakes.length - 1;
  return (
    <Solving
      key={at}
      task={{ position: mistake.position, variant, aim: "margin" }}
      title={t("retry.title", { number: at + 1, all: mistakes.length })}
      about={t("review.move", { number: mistake.step + 1 })}
      prompt={t("retry.prompt", { pit: mistake.pit, count: mistake.seedsGiven })}
      next={t(isLast ? "retry.back" : "retry.next")}
      onNext={isLast ? onClose : () => setAt(at + 1)}
      onClose={onClose}
    />
  );
}
