import "uplot/dist/uPlot.min.css";
import "./plot.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import uPlot from "uplot";
import type { Plot } from "../../api/client";
import { useTheme } from "../../shell/theme";
import type { Size } from "../model/camera";
import { type Chart, chartsOf, describeChart, offset, reading } from "../model/charts";
import { slack } from "../model/sampling";

/** Curves differ in their dashes too, for those who cannot tell the colours apart. */
const dashes = [[], [6, 4], [2, 3]];

interface Props {
  plot: Plot;
  /** The instant that matters, from which the charts count. */
  at: number;
  /** The playhead. */
  time?: number;
  onSeek?: (time: number) => void;
}

/** A moment's curves. They are read once, so give another moment another key. */
export function MomentPlot({ plot, at, time = at, onSeek }: Props) {
  const [charts] = useState(() => chartsOf(plot, at));
  if (charts.length === 0) return null;
  return (
    <div class="plots">
      {charts.map((chart) => (
        <Figure key={chart.unit} chart={chart} now={time - at} onSeek={(offset) => onSeek?.(at + offset)} />
      ))}
    </div>
  );
}

function Figure({ chart, now, onSeek }: { chart: Chart; now: number; onSeek: (offset: number) => void }) {
  const figure = useRef<HTMLElement>(null);
  const canvas = useRef<HTMLDivElement>(null);
  const [pointedAt, point] = useState<number>();
  const [playhead] = useState(() => Object.assign(document.createElement("div"), { className: "plot-playhead" }));
  const theme = useTheme();

  useLayoutEffect(() => {
    const [root, holder] = [figure.current, canvas.current];
    if (!root || !holder) return;
    const size = () => ({ width: holder.clientWidth, height: holder.clientHeight });
    const drawn = new uPlot(
      options(chart, root, size(), point),
      [chart.time, ...chart.series.map((s) => s.values)],
      holder,
    );
    drawn.over.append(playhead);
    const resizing = new ResizeObserver(() => drawn.setSize(size()));
    resizing.observe(holder);
    return () => {
      resizing.disconnect();
      drawn.destroy();
    };
  }, [chart, theme, playhead]);

  const [first = 0, last = 0] = [chart.time[0], chart.time.at(-1)];
  const inside = now >= first - slack && now <= last + slack;
  useLayoutEffect(() => {
    playhead.hidden = !inside;
    playhead.style.left = `${(100 * (now - first)) / (last - first)}%`;
  });

  // Off the chart, the playhead has no reading, so the caption gives that of the instant that matters.
  const sample =
    pointedAt ??
    Math.max(
      0,
      chart.time.findLastIndex((t) => t <= (inside ? now : 0) + slack),
    );
  return (
    <figure class="plot" ref={figure}>
      <figcaption class="small">
        {chart.series.map(({ name, values }, i) => (
          <span key={i}>
            <svg class="swatch" width="16" height="8" aria-hidden="true">
              <path d="M0 4h16" stroke="currentColor" stroke-width="2" stroke-dasharray={dashes[i % 3]?.join(" ")} />
            </svg>{" "}
            {name} <strong>{reading(values[sample], chart.unit)}</strong>
          </span>
        ))}
        <span class="muted">at {offset(chart.time[sample] ?? 0)}</span>
      </figcaption>
      <div ref={canvas} role="img" aria-label={describeChart(chart)} onClick={() => onSeek(chart.time[sample] ?? 0)} />
    </figure>
  );
}

/** A canvas cannot read the theme's variables, so its colours come from the figure's own elements. */
function options(chart: Chart, figure: HTMLElement, size: Size, point: (sample?: number) => void): uPlot.Options {
  const { color, borderTopColor, fontFamily } = getComputedStyle(figure);
  const swatches = [...figure.querySelectorAll(".swatch")].map((swatch) => getComputedStyle(swatch).color);
  const axis: uPlot.Axis = {
    stroke: color,
    font: `11px ${fontFamily}`,
    grid: { stroke: borderTopColor, width: 1 },
    ticks: { show: false },
  };
  const markInstant = ({ ctx, bbox }: uPlot, x: number) => {
    ctx.fillStyle = color;
    ctx.fillRect(Math.round(x), bbox.top, uPlot.pxRatio, bbox.height);
  };
  return {
    ...size,
    padding: [8, 22, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false, y: false }, sync: { key: "moment", scales: ["x", null] } },
    scales: { x: { time: false }, ...(chart.range && { y: { range: chart.range } }) },
    axes: [
      { ...axis, size: 20, space: 44, values: (_, seconds) => seconds.map(offset) },
      { ...axis, size: 60, space: 20, values: (_, values) => values.map((v) => reading(v, chart.unit)) },
    ],
    series: [{}, ...swatches.map((stroke, i) => ({ stroke, width: 2, dash: dashes[i % 3], points: { show: false } }))],
    hooks: {
      drawAxes: [(u) => markInstant(u, u.valToPos(0, "x", true))],
      setCursor: [(u) => point(u.cursor.idx ?? undefined)],
    },
  };
}
