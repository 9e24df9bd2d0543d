import "../../ui/article.css";
import "./example.css";
import { goBack, route } from "../../platform/route";
import { t } from "../../text";
import { later } from "../../text/later";
import { Button } from "../../ui/Button";
import { Link } from "../../ui/Link";
import { Example } from "./Example";

const RULES = {
  standard: ["sow", "extraTurn", "capture", "sweep", "avalanche"],
  empty: ["sow", "extraTurn", "emptyCapture", "sweep", "avalanche"],
  avalanche: ["sow", "avalanche", "extraTurn", "sweep"],
} as const;

export function HowToPlay() {
  const text = later().howToPlay;
  const page = route.value;
  const variant = (page.page === "how-to-play" && page.variant) || "standard";
  const { count, guard, relay, keep } = text.tips;
  const tips = [count, variant === "avalanche" ? relay : guard, keep];
  return (
    <main class="article">
      <header>
        <h1>{t().pages.howToPlay}</h1>
        <Button onClick={goBack}>{t().back}</Button>
      </header>
      <p>{text.goal}</p>
      <Link button primary to={{ page: "lesson" }}>
        {t().pages.lesson}
      </Link>
      {RULES[variant].map((rule) => (
        <section key={`${variant} ${rule}`}>
          <h2>
            {rule === "avalanche" && variant !== rule ? text.otherWay : text.rules[rule].title}
          </h2>
          <p>{text.rules[rule].body}</p>
          <Example
            name={rule === "sow" && variant === "avalanche" ? "sowOnce" : rule}
            variant={rule === "avalanche" ? rule : variant}
          />
        </section>
      ))}
      <section class="card">
        <h2>{text.tipsTitle}</h2>
        {tips.map(({ title, body }) => (
          <div key={title}>
            <h3>{title}</h3>
            <p>{body}</p>
          </div>
        ))}
      </section>
      <section>
        <h2>{text.lookTitle}</h2>
        <p>{text.look}</p>
      </section>
      <section>
        <h2>{text.keysTitle}</h2>
        <p>{text.keys}</p>
      </section>
    </main>
  );
}
