import { html, type TemplateResult } from "lit-html";
import { chart } from "../../charts/chart.ts";
import type { Axis, Line } from "../../charts/plot.ts";
import { trap } from "./answers.ts";
import { bounded, markAtMost } from "./bounds.ts";
import { cardText, ownEffectiveness } from "./cards.ts";
import type { TooltipSession } from "./types.ts";

export function charts(session: TooltipSession): TemplateResult {
  const { t } = session;
  const { tooltip, curves } = session.screen;
  const { byArmor, byLevel, estimatedFrom } = curves;
  const plain = (label: string): Axis => ({ label, format: (value, language) => language.number(value, 4) });
  const you = t.text("you");

  const effectiveness = (label: string, covers: (level: number) => boolean): Line => ({
    label,
    values: byLevel.map(([level, value]) => (covers(level) ? value : null)),
  });
  // The bounded part starts on the last known level, so that the two lines meet.
  const levelLines =
    estimatedFrom === null
      ? [effectiveness(t.text("effectiveness"), () => true)]
      : [
          effectiveness(t.text("effectiveness"), (level) => level < estimatedFrom),
          effectiveness(markAtMost(t, t.text("effectiveness"), true), (level) => level >= estimatedFrom - 1),
        ];
  return html`<div class="stack pair">
    ${chart(session, {
      id: "by-armor",
      title: `${markAtMost(t, t.text("chart.armor"), tooltip.estimated)} · ${cardText(session).setting}`,
      setting: ownEffectiveness(session),
      x: plain(session.label("armor")),
      y: { label: t.text("reduction"), format: (share, language) => language.percent(share) },
      xs: byArmor.map(([armor]) => armor),
      lines: [
        { label: markAtMost(t, t.text("reduction"), tooltip.estimated), values: byArmor.map(([, share]) => share) },
      ],
      marks: [
        {
          x: Number(session.value("armor")),
          y: tooltip.reduction,
          label: `${you} · ${bounded(t.percent(tooltip.reduction), "at_most", tooltip.estimated)}`,
        },
      ],
    })}
    ${chart(session, {
      id: "by-level",
      title: `${t.text("chart.level")} · ${t.name("difficulty", session.value("difficulty"))}`,
      setting: ownEffectiveness(session),
      x: plain(session.label("level")),
      y: plain(t.text("effectiveness")),
      xs: byLevel.map(([level]) => level),
      lines: levelLines,
      marks: [{ x: Number(session.value("level")), y: tooltip.effectiveness, label: you }],
    })}
    </div>${trap(session)}`;
}
