const COLOR_VARIABLES = ["surface", "text", "accent", "danger", "warning"] as const;

export type Theme = Record<(typeof COLOR_VARIABLES)[number], string> & { fontFamily: string };

/** Resolves the page's CSS variables, which a 2D context cannot use, as they apply within `parent`. */
export function readTheme(parent: Element): Theme {
  const probe = parent.appendChild(document.createElement("span"));
  const style = getComputedStyle(probe);
  const colors = COLOR_VARIABLES.map((name) => {
    probe.style.color = `var(--${name})`;
    return [name, style.color];
  });
  const theme = { ...Object.fromEntries(colors), fontFamily: style.fontFamily };
  probe.remove();
  return theme;
}
