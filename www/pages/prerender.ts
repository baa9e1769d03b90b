import { render } from "@lit-labs/ssr";
import { collectResultSync } from "@lit-labs/ssr/lib/render-result.js";
import type { Tool } from "../generated/types.ts";
import { CALCULATORS, noPage } from "../headless.ts";
import type { Params } from "../loader/attributes.ts";
import type { Translator } from "../locales/translator.ts";
import { Session } from "../widgets/shared/session.ts";
import { shell } from "../widgets/shared/shell.ts";

/** Stands in for a slot, which the renderer takes only inside a Lit element. */
const SLOT_MARK = "PAGE_BUTTONS";

export function markup(template: unknown): string {
  return collectResultSync(render(template))
    .replace(/<!--.*?-->|<\?>/g, "")
    .replace(/\s*\n\s*/g, " ");
}

/** A calculator on its worked example, or on some parameters, as one of the site's pages has it. */
export function exampleSession(tool: Tool, t: Translator, params: Params = {}): Session<Tool> {
  const around = { ...noPage(t), site: { address: "../../" }, onSite: true, pageButtons: SLOT_MARK };
  return new Session(CALCULATORS[tool].model, t, params, around);
}

/** The widget as it will first draw itself. Its controls are disabled, since anything typed now would be lost. */
export function staticWidget(session: Session<Tool>, styleSheet: string, params: Params = {}, children = ""): string {
  const inner = markup(shell(CALCULATORS[session.model.tool], session))
    // The renderer writes these as text, and HTML takes their mere presence for true.
    .replace(/ (checked|selected)="false"/g, "")
    .replace(/(<select[^>]*>)(.*?)<\/select>/g, (whole, start: string, options: string) => {
      // A list that cannot be opened needs only what it shows. The empty option keeps it from looking like a list of one.
      const chosen = options.match(/<option[^>]*\bselected\b.*?<\/option>/)?.[0];
      return chosen && !/\bdisabled\b/.test(start) ? `${start}${chosen}<option hidden></option></select>` : whole;
    })
    .replace(SLOT_MARK, '<slot name="kits"></slot>')
    .replace('class="root', 'class="static root')
    .replace(/<(input|select|button)\b([^>]*)>/g, (tag, name, rest) =>
      /\bdisabled\b/.test(rest) ? tag : `<${name} disabled${rest}>`,
    );
  const element = `armorlab-${session.model.tool}`;
  const attributes = Object.entries(params).map(([name, value]) => ` ${name}="${value}"`);
  return `<${element} on-site="true"${attributes.join("")}><template shadowrootmode="open"><link rel="stylesheet" href="${styleSheet}">${inner}</template>${children}</${element}>`;
}
