import { type PrecacheEntry, Serwist } from "serwist";

/** Every file of the static site, with a hash of its content. The build defines it. */
declare const PRECACHE_ENTRIES: PrecacheEntry[];

new Serwist({
  precacheEntries: PRECACHE_ENTRIES,
  // A query never selects another file: it is read by the page, or was appended by the site that linked here.
  precacheOptions: { ignoreURLParametersMatching: [/./] },
  // A tab loads modules on demand, so the version that it started with stays in the cache until the last tab closes.
  skipWaiting: false,
  // The tab of the first visit works offline without a reload.
  clientsClaim: true,
}).addEventListeners();
