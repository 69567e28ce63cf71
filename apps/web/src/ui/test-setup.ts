// Runs before every test file. jsdom has no layout, so it lacks these APIs, and some modules call them on import.
if ("document" in globalThis) {
  Object.assign(globalThis, {
    matchMedia: (media: string) => Object.assign(new EventTarget(), { media, matches: false }),
    ResizeObserver: class {
      observe() {}
      unobserve() {}
      disconnect() {}
    },
  });
  Element.prototype.scrollIntoView = () => {};
}
