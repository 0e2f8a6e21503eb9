import type { Projection, Size } from "../model/camera";
import type { Figure, Picture } from "../model/picture";
import { above } from "../model/space";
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

/** In pixels. A letter's width is an estimate, which only decides whether two labels would touch. */
const [rowHeight, letterWidth] = [17, 6.2];

/** What lies over the 3D view: a label for each player, and hits, kills and sounds. */
export function Labels({ picture, project, size, xray, inEyes, enemy, body }: Props) {
  const taken: { x: number; y: number; half: number }[] = [];
  const label = (figure: Figure) => {
    const spot = project(above(figure.feet, figure.height));
    if (!spot || spot.x < 0 || spot.x > size.width || spot.y < 0 || spot.y > size.height) return null;
    const style = figure.knowledge && knowledgeStyles[figure.knowledge];
    const concerned = figure.seat === enemy;
    const words = [(concerned || !inEyes || !style) && shortName(figure.name), style?.name].filter(Boolean).join(" · ");
    const { x } = spot;
    const half = 10 + (words.length * letterWidth) / 2;
    let y = spot.y - 22;
    while (taken.some((other) => Math.abs(other.x - x) < other.half + half && Math.abs(other.y - y) < rowHeight))
      y -= rowHeight;
    taken.push({ x, y, half });
    const colour = colourOf(figure, true);
    return (
      <g key={figure.seat} class={concerned ? "label concerned" : "label"} data-seat={figure.seat}>
        <line x1={x} x2={x} y1={y + 8} y2={spot.y - 4} stroke={colour} />
        <rect x={x - half} y={y - 8} width={2 * half} height="16" rx="4" stroke={concerned ? colour : "none"} />
        <text x={x} y={y} fill={colour}>
          {words}
        </text>
      </g>
    );
  };
  const labelled = picture.figures
    .filter(({ side }) => xray && (inEyes ? side === "enemy" : side !== "friend"))
    .sort((a, b) => Number(b.seat === enemy) - Number(a.seat === enemy));

  return (
    <svg class="overlay" role="group" aria-label="Players in the view">
      {picture.marks.map((mark, i) => {
        const spot =
          (xray || (mark.own && mark.kind !== "sound")) &&
          !(inEyes && mark.event.target === picture.self?.seat) &&
          project(mark.at);
        return (
          spot &&
          !(inEyes && mark.own && mark.kind === "sound") && (
            <Happening key={i} mark={mark} spot={spot} body={body} squash={0.35} />
          )
        );
      })}
      {labelled.map(label)}
    </svg>
  );
}
