// Only the site's own pages run this. A widget in another page, or in a frame, registers nothing.

/** The page's own lazy parts come first. Chromium also puts off an update that is asked for while files are being served. */
const DELAY_MS = 2000;

async function takeRelease(workers: ServiceWorkerContainer): Promise<void> {
  (await workers.getRegistration())?.waiting?.postMessage("opened");
  await workers.register(new URL("../offline.js", import.meta.url));
}

export function keepSiteOffline(): void {
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  if (!workers || self !== top) return;
  // This page's files are then those of a release that is gone.
  if (workers.controller) workers.addEventListener("controllerchange", () => location.reload());
  // A browser that refuses loses nothing but the offline copy.
  const start = (): unknown => setTimeout(() => takeRelease(workers).catch(() => {}), DELAY_MS);
  document.addEventListener("armorlab-ready", start, { once: true });
}
