// Ties the front page's pictures to its live example, and both it and the links to the calculators' language.

import { writeQuery } from "../../widgets/shared/links.ts";
import { keepSiteOffline } from "../offline/register.ts";
import { recall, WIDGET_LANGUAGE } from "./memory.ts";
import { pointReportAt } from "./report.ts";

function passLanguageOn(): void {
  const lang = recall(WIDGET_LANGUAGE);
  if (lang) document.querySelector("[on-site]")?.setAttribute("lang", lang);
  for (const link of document.querySelectorAll<HTMLAnchorElement>(".lead a, .calculators a"))
    if (lang && !link.search.includes("lang=")) link.search += `${link.search && "&"}${writeQuery({ lang })}`;
}

/** This page's address does not hold the example's state, but the link onward does. */
function reportTheExample(): void {
  pointReportAt(document.querySelector<HTMLAnchorElement>(".onward")?.href ?? location.href);
}

passLanguageOn();
reportTheExample();
keepSiteOffline();

const example = document.querySelector<HTMLFormElement>(".example");
for (const input of example?.querySelectorAll("input") ?? []) input.disabled = false;
example?.addEventListener("change", () => {
  const chosen = Object.fromEntries(new FormData(example)) as Record<string, string>;
  for (const [name, value] of Object.entries(chosen)) example.querySelector("[on-site]")?.setAttribute(name, value);
  const onward = example.querySelector("a");
  if (onward) onward.search = writeQuery(chosen);
  passLanguageOn();
  reportTheExample();
});
