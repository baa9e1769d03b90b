// A footer's links to the project: the form for a wrong figure, the source and the licence.

import type { Translator } from "../locales/translator.ts";
import { escapeMarkup } from "./escape.ts";
import { LINK_PLACE, reportAddress } from "./scripts/report.ts";

export interface Source {
  address: string;
  /** The form for a new issue and the parameters that fill it in, unless nobody takes reports. */
  issueForm: { address: string; titleField: string; bodyField: string } | undefined;
}

function reportLink(t: Translator, form: NonNullable<Source["issueForm"]>, pageAddress: string | undefined): string {
  const field = (name: string, text: string): string => `${encodeURIComponent(name)}=${encodeURIComponent(text)}`;
  const questions = `\n\n${t.text("report.figure")}\n\n${t.text("report.expected")}\n`;
  const title = field(form.titleField, t.text("report.title"));
  const body = field(form.bodyField, `${t.text("report.page")} `) + LINK_PLACE + encodeURIComponent(questions);
  const blank = `${form.address}?${title}&${body}`;
  return `<a href="${escapeMarkup(reportAddress(blank, pageAddress))}" data-report="${escapeMarkup(blank)}" rel="nofollow">${escapeMarkup(t.text("site.report"))}</a>`;
}

/** `root` is the way to the site's root. `pageAddress` stands in the report until a script knows better. */
export function projectLinks(t: Translator, source: Source, root: string, pageAddress: string | undefined): string {
  const links = [
    ...(source.issueForm ? [reportLink(t, source.issueForm, pageAddress)] : []),
    `<a href="${escapeMarkup(source.address)}">${escapeMarkup(t.text("site.source"))}</a>`,
    // The site's own copy, since a file's address in a repository depends on its host and its branch.
    `<a href="${root}licenses.txt" rel="license">${escapeMarkup(t.text("site.licence"))}</a>`,
  ];
  return `<ul class="project" lang="${t.language}">${links.map((link) => `<li>${link}</li>`).join("")}</ul>`;
}
