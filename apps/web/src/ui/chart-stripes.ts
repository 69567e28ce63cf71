import type uPlot from "uplot";

/** In CSS pixels, as is `STRIPE_WIDTH`. */
export const LINE_WIDTH = 2;
const STRIPE_WIDTH = 7;

/**
 * Redraws the series of `colors` in alternating vertical stripes. A line that is alone stays solid, and lines that
 * coincide show each of their colours in turn.
 */
export function drawStripedSeries(chart: uPlot, colors: readonly string[]): void {
  const { ctx, bbox } = chart;
  const [xValues, ...series] = chart.data;
  const stripeWidth = STRIPE_WIDTH * devicePixelRatio;
  for (const [seriesIndex, color] of colors.entries()) {
    const [stripes, line] = [new Path2D(), new Path2D()];
    for (let x = seriesIndex * stripeWidth; x < bbox.width; x += colors.length * stripeWidth)
      stripes.rect(bbox.left + x, 0, stripeWidth, ctx.canvas.height);
    series[seriesIndex]!.forEach((y, index) => {
      if (typeof y === "number") line.lineTo(chart.valToPos(xValues[index]!, "x", true), chart.valToPos(y, "y", true));
    });
    ctx.save();
    ctx.clip(stripes);
    ctx.setLineDash([]);
    ctx.strokeStyle = color;
    ctx.lineWidth = LINE_WIDTH * devicePixelRatio;
    ctx.stroke(line);
    ctx.restore();
  }
}
