// lib/frame-resizer.js: fits each `<iframe data-armorlab>` to its content.

const TALLEST = 20_000;
const frames = (): HTMLIFrameElement[] => [...document.querySelectorAll<HTMLIFrameElement>("iframe[data-armorlab]")];

addEventListener("message", ({ source, data }) => {
  const frame = frames().find(({ contentWindow }) => contentWindow === source);
  if (frame && Number.isFinite(data?.armorlabHeight)) frame.height = String(Math.min(data.armorlabHeight, TALLEST));
});
for (const frame of frames()) frame.contentWindow?.postMessage("armorlab-height", "*");
