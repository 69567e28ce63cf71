import { expect } from "./app";

/** Runs in the page. Returns a description of everything on the canvas that is illegible, covered or outside the pane. */
function findCanvasFaults({ minFontSize, isFitted }) {
  const faults = [];
  const pane = document.querySelector(".react-flow").getBoundingClientRect();
  const zoom = new DOMMatrix(getComputedStyle(document.querySelector(".react-flow__viewport")).transform).a;
  const listElements = (selector) => [...document.querySelectorAll(selector)];
  const describe = (element) => element.dataset.component ?? element.dataset.edge ?? element.className;
  const contains = (outer, inner) =>
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top >= outer.top - 2 &&
    inner.bottom <= outer.bottom + 2;

  const walker = document.createTreeWalker(document.querySelector(".canvas"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement, data } = walker.currentNode;
    if (!data.trim() || !parentElement.checkVisibility({ visibilityProperty: true })) continue;
    const scale = parentElement.closest(".react-flow__viewport") ? zoom : 1;
    const fontSize = Number.parseFloat(getComputedStyle(parentElement).fontSize) * scale;
    if (fontSize < (scale === zoom ? minFontSize : 11) - 0.01) faults.push(`"${data}" is ${fontSize} px`);
    const owner = parentElement.closest(".node");
    if (!owner || !parentElement.closest(".node-title b, .node-metric, .cell-count")) continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    if (!contains((parentElement.closest(".cell") ?? owner).getBoundingClientRect(), range.getBoundingClientRect()))
      faults.push(`"${data}" overflows in ${describe(owner)}`);
  }

  const boxes = listElements(".react-flow .node, .note, [data-edge], .edge-label small:not(:empty)").map((element) => ({
    element,
    rect: element.getBoundingClientRect(),
  }));
  for (const [index, { element, rect: a }] of boxes.entries())
    for (const { element: other, rect: b } of boxes.slice(index + 1))
      if (a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom)
        faults.push(`${describe(element)} overlaps ${describe(other)}`);

  const obstacles = boxes.filter(({ element }) => element.matches(".node, .note"));
  for (const path of listElements("[data-edge-index]")) {
    const points = Array.from({ length: 101 }, (_, index) =>
      path.getPointAtLength((path.getTotalLength() * index) / 100).matrixTransform(path.getScreenCTM()),
    );
    for (const { element, rect } of obstacles)
      if (points.some(({ x, y }) => x > rect.left + 2 && x < rect.right - 2 && y > rect.top + 2 && y < rect.bottom - 2))
        faults.push(`edge ${path.dataset.edgeIndex} crosses ${describe(element)}`);
    if (isFitted && points.some(({ x, y }) => !contains(pane, new DOMRect(x, y))))
      faults.push(`edge ${path.dataset.edgeIndex} leaves the pane`);
  }
  if (!isFitted) return faults;

  for (const { element, rect } of boxes) if (!contains(pane, rect)) faults.push(`${describe(element)} leaves the pane`);
  for (const node of listElements(".react-flow .node"))
    if (node.querySelector(".node-title b")?.textContent !== node.dataset.component)
      faults.push(`${describe(node)} has no name`);
  for (const text of listElements(".note span"))
    if (text.scrollHeight > text.clientHeight + 2) faults.push("a note is cut");
  return faults;
}

/** Waits until the canvas has no small text, overlap or crossed node. If `isFitted`, every name must be in view too. */
export async function expectLegibleCanvas(page, { minFontSize = 11, isFitted = true, label = "canvas" } = {}) {
  await expect.poll(() => page.evaluate(findCanvasFaults, { minFontSize, isFitted }), label).toEqual([]);
}
