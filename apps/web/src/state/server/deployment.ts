/** False on the static site, whose page has this element. Runs then execute in Web Workers. */
export const hasServer = !document.querySelector('meta[name="tuplescope-static-site"]');
