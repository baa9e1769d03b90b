// The page that an iframe shows: one widget, which reports its height to whoever frames it.

const query = new URLSearchParams(location.search);
const widget = document.createElement("div");
widget.className = "armorlab";
widget.dataset.tool = query.get("tool") ?? "armor";
document.documentElement.lang = query.get("lang") ?? navigator.language;
document.documentElement.dataset.theme = query.get("theme") ?? "";
for (const name of ["tool", "theme"]) query.delete(name);
widget.dataset.query = String(query);
document.querySelector("main")?.append(widget);

const report = (): void =>
  parent.postMessage({ armorlabHeight: Math.ceil(document.body.getBoundingClientRect().height) }, "*");
new ResizeObserver(report).observe(document.body);
// The resizer asks, in case it loaded after the last change of size.
addEventListener("message", report);
