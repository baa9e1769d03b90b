// offline.js: the service worker. It serves one whole release from the browser's cache.

import { type PrecacheEntry, Serwist } from "serwist";

/** The build lists them. */
declare const RELEASE_FILES: PrecacheEntry[];
declare const self: ServiceWorkerGlobalScope;

new Serwist({
  precacheEntries: RELEASE_FILES,
  // A page reads its query itself.
  precacheOptions: { ignoreURLParametersMatching: [/.*/] },
  clientsClaim: true,
}).addEventListeners();

/** A new release waits while pages of the old one are open, since they may still fetch its parts. */
async function takeOverIfAlone(): Promise<void> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1) await self.skipWaiting();
}

// From a page that has just opened, and that will load again.
self.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
