import { html, nothing, type TemplateResult } from "lit-html";
import type { CardText } from "../../charts/pictures.ts";
import { textField } from "../shared/fields.ts";
import { headline, warnings } from "../shared/problems.ts";
import type { TableModel, TableRow } from "../shared/table-model.ts";
import { describeValue, whyAside } from "../shared/words.ts";
import { bounded, markAtMost } from "./bounds.ts";
import { settingText } from "./model.ts";
import type { TooltipSession } from "./types.ts";

/** The part of the gauge that the larger of the two armors fills. */
const GAUGE_FILL = 0.92;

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
  return session.screen.tooltip.estimated ? session.t.text("estimate.why") : ownEffectiveness(session);
}

/** Whether the card has a field for the game's own percent. An editor's view with no inputs gets none. */
export function asksForPercent(session: TooltipSession): boolean {
  const { asksForPercent: isNeeded, inputs } = session.screen;
  const hasRoom = inputs.shown.length > 0 && !inputs.shown.includes("stock-percent");
  return isNeeded && (session.value("view") === "full" || (session.value("view") === "compact" && hasRoom));
}

/** Says why a percent that the player gave does not count. */
function unusedCalibration(session: TooltipSession): string {
  const field = session.field("stock-percent");
  return field.given && field.setAsideBy && !asksForPercent(session)
    ? `${describeValue(session, field)}. ${whyAside(session, field)}`
    : "";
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
    figure: bounded(t.percent(reduction), "at_most", estimated),
    sentence: t.text(estimated ? "true.atMost" : "true.sentence", { armor, reduction: t.percent(reduction) }),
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

function figureLine({ t, screen }: TooltipSession, figure: string): TemplateResult {
  const bound = screen.tooltip.estimated ? html`<span class="bound">${t.text("atMost")}</span> ` : nothing;
  return html`<p class="figure-line"><b class="big">${bound}${figure}</b><span>${t.text("reduction")}</span></p>`;
}

function percentField(session: TooltipSession): unknown {
  if (!asksForPercent(session)) return nothing;
  const hint = session.screen.tooltip.estimated ? session.t.text("hint.stock-percent") : "";
  return html`<div class="ask">${textField(session, "stock-percent", { hint, placeholder: "%" })}</div>`;
}

export function trueCard(session: TooltipSession): TemplateResult {
  const { t, isBlocked } = session;
  const card = cardText(session);
  const figures = (): TemplateResult => html`${figureLine(session, t.percent(session.screen.tooltip.reduction))}
    <p>${card.sentence}</p>
    ${warnings([card.caveat, unusedCalibration(session)])}`;
  // The field stands outside the figures, so that it stays while what is typed in it is refused.
  return html`<div class="hud" part="result">
    <p class="hud-title"><b>${card.title}</b>${isBlocked ? nothing : html`<span>${card.setting}</span>`}</p>${headline(session, figures)}
    ${percentField(session)}${isBlocked ? nothing : gauge(card.gauge.yours, card.gauge.reference, card.gauge.labels)}
  </div>`;
}

export function stockCard(session: TooltipSession): TemplateResult {
  const { t } = session;
  const { tooltip } = session.screen;
  const { reference, labels } = cardText(session).gauge;
  const reduction = t.percent(tooltip.stockReduction, 0);
  return html`<div class="hud stock" part="stock">
    <p class="hud-title"><b>${t.text("stock.title")}</b></p>
    ${figureLine(session, reduction)}
    <p>${tooltip.estimated ? t.text("stock.unknown") : t.text("stock.sentence", { reduction })}</p>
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
            text: markAtMost(t, reduction, tooltip.estimated),
            split: [reduction, tooltip.estimated ? t.text("atMost") : ""],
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
