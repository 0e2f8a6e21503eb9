import type { Projection, Size, Spot } from "../model/camera";
import { type Figure, type Mark, noticed, type Picture } from "../model/picture";
import { above, clamp } from "../model/space";
import { colourOf, knowledgeStyles } from "../palette";
import { Happening, shortName } from "./Markers";

interface Props {
  picture: Picture;
  project: Projection;
  size: Size;
  xray: boolean;
  inEyes: boolean;
  /** The seat of the moment's enemy. */
  enemy: number;
  body: number;
}

/** In pixels. A letter's width is an estimate, which sizes a label's backing. */
const [rowHeight, letterWidth] = [17, 6.6];

/** What lies over the 3D view: hits, kills and sounds, and with x-ray a label for each enemy. */
export function Labels({ picture, project, size, xray, inEyes, enemy, body }: Props) {
  const offCentre = ({ x, y }: Spot) => Math.hypot(x - size.width / 2, y - size.height / 2);
  // Words on everyone would bury the crosshair. They go to the moment's enemy, or else to the one nearest the middle.
  const enemies = picture.figures
    .flatMap((figure) => {
      const spot = xray && figure.side === "enemy" && project(above(figure.feet, figure.height));
      return spot && spot.x >= 0 && spot.x <= size.width && spot.y >= 0 && spot.y <= size.height
        ? { figure, spot }
        : [];
    })
    .sort(
      (a, b) =>
        Number(b.figure.seat === enemy) - Number(a.figure.seat === enemy) || offCentre(a.spot) - offCentre(b.spot),
    );

  const taken: { x: number; y: number; half: number }[] = [];
  const label = ({ figure, spot }: { figure: Figure; spot: Spot }, rank: number) => {
    const style = figure.knowledge && knowledgeStyles[figure.knowledge];
    const words = rank === 0 && [shortName(figure.name), style?.name].filter(Boolean).join(" · ");
    if (!words && !style) return null;
    const half = 8 + (words ? (words.length * letterWidth) / 2 : 0);
    const x = clamp(spot.x, half, size.width - half);
    let y = Math.max(spot.y - (words ? 42 : 16), rowHeight / 2 + 2);
    while (taken.some((other) => Math.abs(other.x - x) < other.half + half && Math.abs(other.y - y) < rowHeight))
      y -= rowHeight;
    taken.push({ x, y, half });
    const colour = colourOf(figure, true);
    return (
      <g key={figure.seat} class="label" data-seat={figure.seat}>
        <line x1={x} x2={spot.x} y1={y + 8} y2={spot.y - 4} stroke={colour} />
        {words ? (
          <rect
            x={x - half}
            y={y - 9}
            width={2 * half}
            height="18"
            rx="4"
            stroke={figure.seat === enemy ? colour : "none"}
          />
        ) : (
          <circle cx={x} cy={y} r="7" fill={colour} />
        )}
        <text class={words ? undefined : "letter"} x={x} y={y} fill={colour}>
          {words || style?.letter}
        </text>
      </g>
    );
  };

  const shown = (mark: Mark) => !inEyes || noticed(mark) || (xray && mark.event.target !== picture.self?.seat);
  return (
    <svg class="overlay" role="group" aria-label="Players in the view">
      {picture.marks.filter(shown).map((mark, i) => {
        const spot = project(mark.at);
        return spot && <Happening key={i} mark={mark} spot={spot} body={body} squash={0.35} />;
      })}
      {enemies.map(label).reverse()}
    </svg>
  );
}
