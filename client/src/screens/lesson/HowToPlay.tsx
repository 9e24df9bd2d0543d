import "../../ui/article.css";
import "./example.css";
import type { Variant } from "../../kalah/rules";
import { goBack, route } from "../../platform/route";
import { t } from "../../text";
import { Button } from "../../ui/Button";
import { Link } from "../../ui/Link";
import { Example } from "./Example";

/** What the page shows for each variant. */
const CONTENTS = {
  standard: {
    rules: ["sow", "extraTurn", "capture", "sweep", "avalanche"],
    tip: "guard",
    sow: "sow",
  },
  empty: {
    rules: ["sow", "extraTurn", "emptyCapture", "sweep", "avalanche"],
    tip: "guard",
    sow: "sow",
  },
  avalanche: { rules: ["sow", "avalanche", "extraTurn", "sweep"], tip: "relay", sow: "sowOnce" },
} as const satisfies Record<Variant, object>;

export function HowToPlay() {
  const page = route.value;
  const variant = (page.page === "how-to-play" && page.variant) || "standard";
  const contents = CONTENTS[variant];
  const tips = ["count", contents.tip, "keep"] as const;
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
      {contents.rules.map((rule) => (
        <section key={`${variant} ${rule}`}>
          <h2>
            {rule === "avalanche" && variant !== rule
              ? t("howToPlay.otherWay")
              : t(`howToPlay.rules.${rule}.title`)}
          </h2>
          <p>{t(`howToPlay.rules.${rule}.body`)}</p>
          <Example
            name={rule === "sow" ? contents.sow : rule}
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
