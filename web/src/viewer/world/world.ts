// The 3D view. Only this folder knows three.js, and it is loaded when a match with a mesh is opened.
import { PerspectiveCamera, Scene, Vector2, WebGLRenderer } from "three";
import type { Camera, CameraName, Size } from "../model/camera";
import type { Mesh } from "../model/mesh";
import type { Picture } from "../model/picture";
import { along, axes, radians } from "../model/space";
import type { Body } from "../source";
import { Effects } from "./effects";
import { Puppet, type Shapes, shapesOf } from "./puppet";
import { Terrain } from "./terrain";
import { Walls } from "./walls";

interface Shot {
  mesh: Mesh;
  picture: Picture;
  camera: Camera;
  name: CameraName;
  xray: boolean;
  size: Size;
}

/** How far the camera sees, in bodies. */
const range = 600;

export class World {
  readonly #renderer: WebGLRenderer;
  readonly #scene = new Scene();
  readonly #camera = new PerspectiveCamera();
  readonly #screen = new Vector2();
  readonly #effects = new Effects();
  readonly #walls = new Walls();
  readonly #puppets = new Map<number, Puppet>();
  readonly #terrain: Terrain;
  readonly #shapes: Shapes;
  readonly #body: Body;

  /** Throws where there is no WebGL 2. */
  constructor(canvas: HTMLCanvasElement, body: Body) {
    // Keeping the picture lets a moderator copy it from the canvas.
    const context = canvas.getContext("webgl2", {
      antialias: true,
      stencil: true,
      alpha: false,
      preserveDrawingBuffer: true,
    });
    if (!context) throw new Error("This browser has no WebGL 2.");
    this.#renderer = new WebGLRenderer({ canvas, context, stencil: true });
    this.#body = body;
    this.#shapes = shapesOf(body);
    this.#terrain = new Terrain(body.height);
    this.#scene.add(this.#terrain.backdrop, this.#effects, this.#walls);
  }

  draw({ mesh, picture, camera, name, xray, size }: Shot) {
    if (this.#screen.x !== size.width || this.#screen.y !== size.height) {
      this.#screen.set(size.width, size.height);
      this.#renderer.setDrawingBufferSize(size.width, size.height, Math.min(devicePixelRatio, 2));
    }
    this.#aim(camera, size);

    this.#puppets.forEach((puppet) => (puppet.visible = false));
    for (const figure of picture.figures) {
      const puppet = this.#puppet(figure.seat);
      // From above, markers stand in for the figures.
      puppet.visible = name === "free" || (name === "eyes" && figure.side !== "self");
      puppet.pose(figure, xray && figure.side !== "friend");
    }
    this.#effects.show(picture, camera.at, name === "eyes", xray);
    this.#effects.visible = name !== "overhead";

    const cut = name === "overhead" ? camera.at[2] - camera.near : undefined;
    this.#walls.visible = cut !== undefined;
    if (cut !== undefined) this.#walls.show(mesh, cut, this.#body.height);
    this.#terrain.draw(this.#renderer, this.#camera, mesh, cut);
    this.#renderer.render(this.#scene, this.#camera);
  }

  /** A browser allows a page few contexts, and a moderator opens many cases. */
  dispose() {
    this.#renderer.dispose();
    this.#renderer.forceContextLoss();
  }

  #aim(camera: Camera, { width, height }: Size) {
    const { forward, up } = axes(camera);
    const lens = this.#camera;
    lens.aspect = width / height;
    lens.fov = (2 * Math.atan(Math.tan(radians(camera.fov) / 2) / lens.aspect)) / radians(1);
    lens.near = camera.near;
    lens.far = camera.near + range * this.#body.height;
    lens.position.set(...camera.at);
    lens.up.set(...up);
    lens.lookAt(...along(camera.at, forward, this.#body.height));
    lens.updateProjectionMatrix();
  }

  #puppet(seat: number): Puppet {
    const puppet = this.#puppets.get(seat) ?? new Puppet(seat, this.#body, this.#shapes, this.#screen);
    if (!puppet.parent) this.#scene.add(puppet);
    this.#puppets.set(seat, puppet);
    return puppet;
  }
}
