// Smoke, shots and lines of sight, which walls hide like anything else.
import {
  BackSide,
  BufferGeometry,
  Float32BufferAttribute,
  FrontSide,
  Group,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  ShaderMaterial,
  SphereGeometry,
} from "three";
import type { Picture } from "../model/picture";
import { above, along, axes, distance, type Vec } from "../model/space";

const vertexShader = /* glsl */ `
  varying vec3 facing;
  varying vec3 towards;
  void main() {
    vec4 seen = modelViewMatrix * vec4(position, 1.0);
    facing = normalMatrix * normal;
    towards = -seen.xyz;
    gl_Position = projectionMatrix * seen;
  }`;

const fragmentShader = /* glsl */ `
  uniform float density;
  varying vec3 facing;
  varying vec3 towards;
  void main() {
    float thickness = abs(dot(normalize(facing), normalize(towards)));
    gl_FragColor = vec4(vec3(0.62 + 0.1 * thickness), density * smoothstep(0.0, 0.5, thickness));
  }`;

/** The length of the line that shows where a player looks, in bodies. */
const gaze = 1.5;

export class Effects extends Group {
  readonly #density = { value: 1 };
  readonly #ball = new SphereGeometry(1, 32, 20);
  readonly #clouds: Mesh<SphereGeometry, ShaderMaterial>[] = [];
  readonly #lines = new LineSegments(
    new BufferGeometry(),
    new LineBasicMaterial({ vertexColors: true, transparent: true, depthWrite: false }),
  );

  constructor() {
    super();
    this.#lines.frustumCulled = false;
    this.#lines.renderOrder = 4;
    this.add(this.#lines);
  }

  /** Smoke is as thick as in the game only in a player's own eyes, without x-ray. */
  show(picture: Picture, from: Vec, inEyes: boolean, xray: boolean) {
    this.#density.value = inEyes && !xray ? 0.98 : 0.5;
    this.#clouds.forEach((cloud) => (cloud.visible = false));
    picture.smokes.forEach(({ at, radius }, i) => {
      const cloud = (this.#clouds[i] ??= this.#cloud());
      const inside = distance(at, from) < radius;
      cloud.visible = true;
      cloud.position.set(...at);
      cloud.scale.setScalar(radius);
      cloud.material.side = inside ? BackSide : FrontSide;
      cloud.material.depthTest = !inside;
    });

    const [ends, colours]: [number[], number[]] = [[], []];
    const line = (a: Vec, b: Vec, colour: Vec, first: number, last: number) => {
      ends.push(...a, ...b);
      colours.push(...colour, first, ...colour, last);
    };
    for (const { from, to, own, fresh } of picture.tracers) {
      if (!(own && inEyes)) line(from, to, [1, 0.75, 0.25], 0.5 * fresh, fresh);
    }
    for (const figure of picture.figures) {
      const self = figure.side === "self";
      if (inEyes && (self || !xray)) continue;
      const eye = above(figure.feet, figure.eye);
      line(eye, along(eye, axes(figure).forward, figure.height * (self ? 60 : gaze)), [1, 1, 1], 0.8, self ? 0.5 : 0);
    }
    this.#lines.geometry.dispose();
    this.#lines.geometry = new BufferGeometry()
      .setAttribute("position", new Float32BufferAttribute(ends, 3))
      .setAttribute("color", new Float32BufferAttribute(colours, 4));
  }

  #cloud() {
    const uniforms = { density: this.#density };
    const material = new ShaderMaterial({
      uniforms,
      vertexShader,
      fragmentShader,
      transparent: true,
      depthWrite: false,
    });
    const cloud = new Mesh(this.#ball, material);
    cloud.renderOrder = 5;
    this.add(cloud);
    return cloud;
  }
}
