import type { Size, Spot } from "../model/camera";
import { type Figure, type Mark, noticed, type Picture } from "../model/picture";
import { clamp, type Vec } from "../model/space";
import { colourOf, knowledgeStyles } from "../palette";

interface Props {
  picture: Picture;
  project: (point: Vec) => Spot;
  size: Size;
  /** The height of the floor that the map shows. */
  floor: number;
  xray: boolean;
  /** The seat of the moment's enemy. */
  enemy: number;
  body: number;
  /** There is room for names. */
  named?: boolean;
}

/** A player more than this many bodies above or below the map's floor is on another. */
const storey = 1.5;

export function shortName(name: string): string {
  return name.length > 18 ? `${name.slice(0, 17).replace(/[\ud800-\udbff]$/, "")}…` : name;
}

/** The players and what they do, on a map from above. */
export function Markers({ picture, project, size, floor, xray, enemy, body, named }: Props) {
  const radius = named ? 8 : 5.5;
  const rank = ({ side, seat }: Figure) => (side === "self" ? 2 : Number(seat === enemy));
  // In a crowd, only the player who matters most keeps a name.
  const crowded = (figure: Figure, { x, y }: Spot) =>
    rank(figure) === 0 &&
    picture.figures.some((other) => {
      const near = project(other.feet);
      return (rank(other) > 0 || other.seat < figure.seat) && Math.abs(near.x - x) < 70 && Math.abs(near.y - y) < 13;
    });
  const marker = (figure: Figure) => {
    const spot = project(figure.feet);
    // Whoever is off the map waits at its edge.
    const [x, y] = [clamp(spot.x, radius, size.width - radius), clamp(spot.y, radius, size.height - radius)];
    const off = x !== spot.x || y !== spot.y;
    const rise = (figure.feet[2] - floor) / body;
    const level = rise > storey ? "▲" : rise < -storey ? "▼" : "";
    const style = xray && figure.knowledge ? knowledgeStyles[figure.knowledge] : undefined;
    const colour = colourOf(figure, xray);
    const self = figure.side === "self";
    return (
      <g
        key={figure.seat}
        class="pawn"
        data-seat={figure.seat}
        transform={`translate(${x} ${y})`}
        opacity={off ? 0.55 : 1}
      >
        <g transform={`rotate(${-figure.yaw}) scale(${radius})`} fill={colour}>
          {self && !off && <path d="M0 0 4-4A5.66 5.66 0 0 1 4 4z" opacity="0.14" />}
          {self && !off && <path d="M0 0H200" stroke={colour} opacity="0.6" vector-effect="non-scaling-stroke" />}
          <path d="M.6-.75 1.8 0 .6.75z" />
        </g>
        {figure.seat === enemy && <circle r={radius + 3} fill="none" stroke={colour} />}
        <circle r={radius} fill={colour} stroke="#0b0d12" />
        {style && (
          <text class="letter" font-size={1.4 * radius}>
            {style.letter}
          </text>
        )}
        {level && (
          <text x={-radius - 5} fill={colour} font-size="8">
            {level}
          </text>
        )}
        {named && !off && !crowded(figure, spot) && (
          <text y={radius + 11} fill={colour}>
            {[shortName(figure.name), figure.seat === enemy && style?.name, figure.blindness > 0 && "blinded"]
              .filter(Boolean)
              .join(" · ")}
          </text>
        )}
      </g>
    );
  };
  // Without x-ray, the minimap gives away no more than a radar would.
  const onRadar = ({ side, knowledge }: Figure) => side !== "enemy" || knowledge === "seen" || knowledge === "shared";
  const everything = xray || named === true;

  return (
    <svg class="overlay" role="group" aria-label={named ? "Players on the map" : "Players on the minimap"}>
      {picture.smokes.map(({ at, radius }, i) => {
        const { x, y, scale } = project(at);
        return <circle key={i} class="smoke" cx={x} cy={y} r={radius * scale} />;
      })}
      {picture.tracers.map(({ from, to, own, fresh }, i) => {
        const [a, b] = [project(from), project(to)];
        return (
          (everything || own) && <line key={i} class="tracer" x1={a.x} y1={a.y} x2={b.x} y2={b.y} opacity={fresh} />
        );
      })}
      {picture.marks.map(
        (mark, i) =>
          (everything || noticed(mark)) && (
            <Happening key={i} mark={mark} spot={project(mark.at)} body={body} squash={1} />
          ),
      )}
      {picture.figures
        .filter((figure) => everything || onRadar(figure))
        .sort((a, b) => rank(a) - rank(b))
        .map(marker)}
    </svg>
  );
}

/** A hit, a kill or a sound. None covers its own centre, where the crosshair may be. */
export function Happening({ mark, spot, body, squash }: { mark: Mark; spot: Spot; body: number; squash: number }) {
  const { kind, fresh, event } = mark;
  const ripple = clamp(body * spot.scale, 14, 60) * (1.3 - fresh);
  return (
    <g class={`happening ${kind}`} transform={`translate(${spot.x} ${spot.y})`} opacity={Math.min(1, 2 * fresh)}>
      {kind === "sound" ? (
        [1, 0.6].map((share) => <ellipse key={share} rx={share * ripple} ry={share * ripple * squash} />)
      ) : (
        <path d="M-13-13l6 6M13-13l-6 6M-13 13l6-6M13 13l-6-6" />
      )}
      {kind === "hit" && event.amount !== undefined && (
        <text x="28" y={-45 * (1 - fresh)}>
          −{Math.round(event.amount)}
        </text>
      )}
    </g>
  );
}
