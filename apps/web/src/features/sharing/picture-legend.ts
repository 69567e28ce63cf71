import { getSettings } from "@tuplescope/topology";
import { getCurrentDesign } from "../../state/design/store";
import { useRun } from "../../state/run/store";
import { useUi } from "../../state/view/store";
import { formatClock } from "../../ui/format";
import { legendTexts } from "../../workbench/heatmap/messages";
import { pictureTexts } from "./messages";

/** The minimum area that `drawLegend` needs at the bottom of a picture. */
export const LEGEND_SIZE_EM = { width: 36, height: 4 };
const SWATCH_SIZE_EM = { width: 0.9, height: 0.9 };
const GAP_EM = 0.6;

/** Draws the design's name, the run's time and the heat scale, in the colors and the font of the legend on the page. */
export function drawLegend(canvas: HTMLCanvasElement, fontSize: number, marginEm: number): void {
  const context = canvas.getContext("2d")!;
  const legend = document.querySelector(".canvas .legend")!;
  const { fontFamily, color } = getComputedStyle(legend);
  const [mode, timeMs] = [useUi.getState().heatMode, useRun.getState().frame?.snapshot.timeMs];
  const { name } = getSettings(getCurrentDesign());
  let [x, y] = [marginEm * fontSize, canvas.height - (LEGEND_SIZE_EM.height - 0.7) * fontSize];
  const drawText = (text: string) => {
    context.fillText(text, x, y);
    x += context.measureText(text).width + GAP_EM * fontSize;
  };
  context.textBaseline = "middle";
  context.font = `600 ${1.1 * fontSize}px ${fontFamily}`;
  context.fillStyle = getComputedStyle(legend.querySelector("select")!).color;
  drawText(timeMs === undefined ? name : pictureTexts.title({ name, time: formatClock(timeMs) }));

  [x, y] = [marginEm * fontSize, y + 1.6 * fontSize];
  context.font = `${fontSize}px ${fontFamily}`;
  context.fillStyle = color;
  drawText(legendTexts.low({ mode }));
  for (const swatch of legend.querySelectorAll("[data-heat]")) {
    const [width, height] = [SWATCH_SIZE_EM.width * fontSize, SWATCH_SIZE_EM.height * fontSize];
    context.fillStyle = getComputedStyle(swatch).backgroundColor;
    context.fillRect(x, y - height / 2, width + 1, height);
    x += width;
  }
  x += GAP_EM * fontSize;
  context.fillStyle = color;
  drawText(legendTexts.high({ mode }));
  x += fontSize;
  drawText(pictureTexts.cellMeaning({ metric: legendTexts.metric({ mode }) }));
}
