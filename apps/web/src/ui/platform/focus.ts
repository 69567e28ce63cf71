/** Focuses `selector` on the next animation frame, after it has rendered and a closing menu has restored focus. */
export function focusElement(selector: string): void {
  requestAnimationFrame(() => {
    const element = document.querySelector<HTMLElement>(selector);
    element?.focus();
    if (element instanceof HTMLInputElement) element.select();
  });
}
