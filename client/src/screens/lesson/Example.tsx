import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { historyFrom } from "../../kalah";
import type { Variant } from "../../kalah/rules";
import { framesOf, pitOf } from "../../play/board/frames";
import { MiniFrame } from "../../play/board/MiniBoard";
import { t } from "../../text";
import { Icon } from "../../ui/Icon";
import { EXAMPLES } from "./examples";

const WAIT_MS = { first: 900, drop: 380, other: 750 };

/** One move on a small board. It plays once as it comes into view, and again at a tap. */
export function Example({ name, variant }: { name: keyof typeof EXAMPLES; variant: Variant }) {
  const { position, pit } = EXAMPLES[name];
  const frames = useMemo(
    () => framesOf(historyFrom(position, variant, String(pit))),
    [name, variant],
  );
  const [at, setAt] = useState<number>();
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!button.current || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const begin = ([entry]: IntersectionObserverEntry[]) =>
      entry?.isIntersecting && setAt((now) => now ?? 0);
    const observer = new IntersectionObserver(begin, { threshold: 0.9 });
    observer.observe(button.current);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    const step = at !== undefined && frames[at + 1]?.step;
    if (!step) return;
    const wait = at === 0 ? WAIT_MS.first : step.type === "drop" ? WAIT_MS.drop : WAIT_MS.other;
    const timer = setTimeout(setAt, wait, at + 1);
    return () => clearTimeout(timer);
  }, [at]);
  return (
    <button ref={button} type="button" class="example" data-example={name} onClick={() => setAt(0)}>
      <span class="unseen">{t("howToPlay.again", { pit })}</span>
      <MiniFrame frame={frames[at ?? 0] ?? frames[0]} lit={pitOf("red", pit)} />
      <Icon name="again" />
    </button>
  );
}
