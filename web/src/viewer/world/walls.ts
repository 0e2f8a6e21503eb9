import { BufferGeometry, Float32BufferAttribute, LineBasicMaterial, LineSegments } from "three";
import { cutHeight } from "../model/camera";
import type { Mesh } from "../model/mesh";
import { cutAbove, section } from "../model/plan";

/** The tops of the walls that the overhead camera cuts. Without them, a wall seen edge-on would vanish. */
export class Walls extends LineSegments {
  #mesh?: Mesh;
  #cut?: number;

  constructor() {
    super(new BufferGeometry(), new LineBasicMaterial({ color: "#c3ccdb", depthTest: false }));
    this.frustumCulled = false;
  }

  /** The top is the height of the camera's near plane. */
  show(mesh: Mesh, top: number, body: number) {
    const cut = cutAbove(top - cutHeight * body, body);
    this.position.z = top - cut - 0.02 * body;
    if (mesh === this.#mesh && cut === this.#cut) return;
    [this.#mesh, this.#cut] = [mesh, cut];
    this.geometry.dispose();
    this.geometry = new BufferGeometry().setAttribute(
      "position",
      new Float32BufferAttribute(section(mesh, cut).flat(2), 3),
    );
  }
}
