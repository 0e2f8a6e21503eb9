import { type Area, flat, type Size } from "../model/camera";
import type { Mesh } from "../model/mesh";
import type { Picture } from "../model/picture";
import { clamp } from "../model/space";
import type { Overview } from "../source";
import { Markers } from "./Markers";
import { Plan } from "./Plan";

interface Props {
  overview: Overview;
  mesh?: Mesh;
  picture: Picture;
  area: Area;
  /** Of the view that it lies on. */
  screen: Size;
  xray: boolean;
  enemy: number;
}

export function Minimap({ overview, mesh, area, screen, ...drawn }: Props) {
  const side = Math.round(clamp(0.3 * screen.height, 96, 240));
  const size = { width: side, height: side };
  return (
    <div class="minimap" style={{ width: `${side}px`, height: `${side}px` }}>
      <Plan overview={overview} mesh={mesh} area={area} size={size} label="Minimap" />
      <Markers {...drawn} body={overview.body.height} project={flat(area, size)} size={size} floor={area.centre[2]} />
    </div>
  );
}
