import "../../ui/article.css";
import "./example.css";
import { goBack, route } from "../../platform/route";
import { t } from "../../text";
import { Button } from "../../ui/Button";
import { Link } from "../../ui/Link";
import { Example } from "./Example";

const RULES = {
  standard: ["sow", "extraTurn", "capture", "sweep", "avalanche"],
  empty: ["sow", "extraTurn", "emptyCapture", "sweep", "avalanche"],
  avalanche: ["sow", "avalanche", "extraTurn", "sweep"],
} as const;

export function HowToPlay() {
  const page = route.value;
  const variant = (page.page === "how-to-play" && page.variant) || "standard";
  const tips = ["count", variant === "avalanche" ? "relay" : "guard", "keep"] as const;
  return (
    <main class="article">
      <header>
        <h1>{t("pages.howToPlay")}</h1>
        <Button onClick={goBack}>{t("back")}</Button>
      </header>
      <p>{t("howToPlay.goal")}</p>
      <Link button primary to={{ page: "lesson" }}>
        {t("pages.lesson")}
      </Link>
      {RULES[variant].map((rule) => (
        <section key={`${variant} ${rule}`}>
          <h2>
            {rule === "avalanche" && variant !== rule
              ? t("howToPlay.otherWay")
              : t(`howToPlay.rules.${rule}.title`)}
          </h2>
          <p>{t(`howToPlay.rules.${rule}.body`)}</p>
          <Example
            name={rule === "sow" && variant === "avalanche" ? "sowOnce" : rule}
            variant={rule === "avalanche" ? rule : variant}
          />
        </section>
      ))}
      <section class="card">
        <h2>{t("howToPlay.tipsTitle")}</h2>
        {tips.map((tip) => (
          <div key={tip}>
            <h3>{t(`howToPlay.tips.${tip}.title`)}</h3>
            <p>{t(`howToPlay.tips.${tip}.body`)}</p>
          </div>
        ))}
      </section>
      <section>
        <h2>{t("howToPlay.lookTitle")}</h2>
        <p>{t("howToPlay.look")}</p>
      </section>
      <section>
        <h2>{t("howToPlay.keysTitle")}</h2>
        <p>{t("howToPlay.keys")}</p>
      </section>
    </main>
  );
}
