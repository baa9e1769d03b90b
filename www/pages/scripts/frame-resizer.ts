// lib/frame-resizer.js: fits each `<iframe data-armorlab>` to its content.

const TALLEST = 20_000;
const frames = (): HTMLIFrameElement[] => [...document.querySelectorAll<HTMLIFrameElement>("iframe[data-armorlab]")];

function fit(frame: HTMLIFrameElement, content: number): void {
  const style = getComputedStyle(frame);
  const edges = [style.borderTopWidth, style.borderBottomWidth, style.paddingTop, style.paddingBottom];
  const around = style.boxSizing === "border-box" ? edges.reduce((sum, edge) => sum + Number.parseFloat(edge), 0) : 0;
  frame.height = String(content);
  // A host's own rule, such as `iframe { height: auto }`, would win over the attribute.
  frame.style.setProperty("height", `${Math.ceil(content + around)}px`, "important");
}

addEventListener("message", ({ source, data }) => {
  const frame = frames().find(({ contentWindow }) => contentWindow === source);
  if (frame && Number.isFinite(data?.armorlabHeight)) fit(frame, Math.min(data.armorlabHeight, TALLEST));
});
for (const frame of frames()) frame.contentWindow?.postMessage("armorlab-height", "*");
