import { html, nothing, type TemplateResult } from "lit-html";
import type { CardText } from "../../charts/pictures.ts";
import type { Translator } from "../../locales/translator.ts";
import { headline, warnings } from "../shared/problems.ts";
import type { TableModel, TableRow } from "../shared/table-model.ts";
import { describeValue, whyAside } from "../shared/words.ts";
import { settingText } from "./model.ts";
import type { TooltipSession } from "./types.ts";

/** The part of the gauge that the larger of the two armors fills. */
const GAUGE_FILL = 0.92;

export function markEstimate(t: Translator, text: string, estimated: boolean): string {
  return estimated ? `${text} (${t.text("estimate")})` : text;
}

/** What replaces the level's effectiveness, if anything does. */
export function ownEffectiveness(session: TooltipSession): string {
  const { t } = session;
  const { calibration, effectiveness } = session.screen.tooltip;
  if (!calibration) return session.value("effectiveness") && t.text("modded", { value: t.number(effectiveness, 4) });
  const [low, high] = calibration.reduction;
  const range = t.text("calibrated", { low: t.percent(low), high: t.percent(high) });
  return `${range} (${describeValue(session, session.field("stock-percent"))})`;
}

function caveat(session: TooltipSession): string {
  const { t } = session;
  return session.screen.tooltip.estimated
    ? `${t.text("estimate")} · ${t.text("estimate.why")}`
    : ownEffectiveness(session);
}

/** Says why a percent that the player gave does not count. */
function unusedCalibration(session: TooltipSession): string {
  const field = session.field("stock-percent");
  return field.given && field.setAsideBy ? `${describeValue(session, field)}. ${whyAside(session, field)}` : "";
}

export function cardText(session: TooltipSession): CardText {
  const { t, screen } = session;
  const { reduction, referenceArmor, estimated } = screen.tooltip;
  const armor = Number(session.value("armor"));
  const scale = GAUGE_FILL / Math.max(armor, referenceArmor);
  const reference = t.number(referenceArmor, 1);
  const side = armor < referenceArmor ? "below" : armor > referenceArmor ? "above" : "equal";
  return {
    title: t.text("true.title"),
    setting: settingText(t, session.value("level"), session.value("difficulty")),
    figure: (estimated ? "≈ " : "") + t.percent(reduction),
    sentence: t.text("true.sentence", { armor, reduction: t.percent(reduction) }),
    caveat: caveat(session),
    difference: t.text(`difference.${side}`, { reference }),
    gauge: {
      yours: armor * scale,
      reference: referenceArmor * scale,
      labels: [t.text("gauge.yours", { armor }), t.text("gauge.reference", { armor: reference })],
    },
  };
}

function gauge(filled: number, reference: number, labels: string[]): TemplateResult {
  return html`<div class="gauge">
    <svg height="18" width="100%" aria-hidden="true">
      <rect y="4" width="100%" height="10" fill="#fff" opacity=".12" />
      <line y1="9" y2="9" x2="${filled * 100}%" stroke="currentColor" stroke-width="10" stroke-dasharray="7 2" />
      <rect x="${reference * 100}%" width="3" height="18" fill="#ff7a70" />
    </svg>
    <p>${labels.map((label) => html`<span>${label}</span>`)}</p>
  </div>`;
}

export function trueCard(session: TooltipSession): TemplateResult {
  const card = cardText(session);
  const figures =
    (): TemplateResult => html`<p class="figure-line"><b class="big">${card.figure}</b><span>${session.t.text("reduction")}</span></p>
    <p>${card.sentence}</p>
    ${warnings([card.caveat, unusedCalibration(session)])}
    ${gauge(card.gauge.yours, card.gauge.reference, card.gauge.labels)}`;
  return html`<div class="hud" part="result">
    <p class="hud-title"><b>${card.title}</b>${session.isBlocked ? nothing : html`<span>${card.setting}</span>`}</p>${headline(session, figures)}
  </div>`;
}

export function stockCard(session: TooltipSession): TemplateResult {
  const { t } = session;
  const { tooltip } = session.screen;
  const { reference, labels } = cardText(session).gauge;
  const reduction = t.percent(tooltip.stockReduction, 0);
  return html`<div class="hud stock" part="stock">
    <p class="hud-title"><b>${t.text("stock.title")}</b></p>
    <p class="figure-line"><b class="big">${tooltip.estimated ? "≈ " : ""}${reduction}</b><span>${t.text("reduction")}</span></p>
    <p>${t.text("stock.sentence", { reduction })}</p>
    ${tooltip.estimated ? html`<p class="warning">${t.text("estimate")}</p>` : nothing}
    ${gauge(reference, reference, labels.slice(1))}
  </div>`;
}

/** Both tooltips as a table, for hosts that take no picture. */
export function cardTable(session: TooltipSession): TableModel {
  const { tooltip } = session.screen;
  const card = cardText(session);
  const heading = session.t.text("reduction");
  return {
    id: "tooltip",
    caption: [`${session.t.text("title")} · ${card.setting}`, card.caveat].filter(Boolean).join(" · "),
    columns: [
      { label: card.setting },
      { label: session.label("armor") },
      { label: heading, split: [heading, session.t.text("estimate")] },
    ],
    rows: (t) => {
      const row = (title: string, armor: number, reduction: string): TableRow => ({
        cells: [
          title,
          t.number(armor),
          {
            text: markEstimate(t, reduction, tooltip.estimated),
            split: [reduction, tooltip.estimated ? t.text("estimate") : ""],
          },
        ],
      });
      return [
        row(card.title, Number(session.value("armor")), t.percent(tooltip.reduction)),
        row(t.text("stock.title"), tooltip.referenceArmor, t.percent(tooltip.stockReduction, 0)),
      ];
    },
  };
}
