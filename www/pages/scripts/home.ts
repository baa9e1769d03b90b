// Ties the front page's pictures to its live example.

import { writeQuery } from "../../widgets/shared/links.ts";

const example = document.querySelector<HTMLFormElement>(".example");
for (const input of example?.querySelectorAll("input") ?? []) input.disabled = false;
example?.addEventListener("change", () => {
  const chosen = Object.fromEntries(new FormData(example)) as Record<string, string>;
  for (const [name, value] of Object.entries(chosen)) example.querySelector("[on-site]")?.setAttribute(name, value);
  const onward = example.querySelector("a");
  if (onward) onward.search = writeQuery(chosen);
});
