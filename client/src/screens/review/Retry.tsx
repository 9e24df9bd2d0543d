import { useLayoutEffect, useState } from "preact/hooks";
import type { Variant } from "../../kalah/rules";
import { closeOnBack } from "../../platform/route";
import { later } from "../../text/later";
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
  const text = later().retry;
  return (
    <Solving
      key={at}
      task={{ position: mistake.position, variant, aim: "margin" }}
      title={text.title(at + 1, mistakes.length)}
      about={later().review.move(mistake.step + 1)}
      prompt={text.prompt(mistake.pit, mistake.seedsGiven)}
      next={isLast ? text.back : text.next}
      onNext={isLast ? onClose : () => setAt(at + 1)}
      onClose={onClose}
    />
  );
}
