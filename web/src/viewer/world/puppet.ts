// One player's figure, at the size of the shapes that bullets hit. It faces +X.
import {
  BufferAttribute,
  type BufferGeometry,
  CapsuleGeometry,
  Color,
  Group,
  Mesh,
  NotEqualStencilFunc,
  Quaternion,
  ReplaceStencilOp,
  ShaderMaterial,
  type Vector2,
  Vector3,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import type { Figure } from "../model/picture";
import { radians, type Vec } from "../model/space";
import { colourOf, sideColours } from "../palette";
import type { Body } from "../source";

const vertexShader = /* glsl */ `
  uniform vec2 screen;
  uniform float swell;
  attribute float tone;
  varying float light;
  void main() {
    vec3 facing = normalize(normalMatrix * normal);
    light = tone * (0.62 + 0.42 * dot(facing, vec3(0.3, 0.55, 0.78)));
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
    vec4 beyond = projectionMatrix * (modelViewMatrix * vec4(position, 1.0) + vec4(facing * gl_Position.w * 0.001, 0.0));
    vec2 outwards = (beyond.xy / beyond.w - gl_Position.xy / gl_Position.w) * screen;
    gl_Position.xy += outwards / max(length(outwards), 1e-6) * 2.0 * swell / screen * gl_Position.w;
  }`;

const fragmentShader = /* glsl */ `
  uniform vec3 colour;
  uniform float opacity;
  uniform float shaded;
  uniform float brightness;
  varying float light;
  void main() { gl_FragColor = vec4(brightness * colour * mix(1.0, light, shaded), opacity); }`;

function limb(from: Vec, to: Vec, radius: number, tone = 1): BufferGeometry {
  const [a, b] = [new Vector3(...from), new Vector3(...to)];
  const way = b.clone().sub(a);
  const shape = new CapsuleGeometry(radius, way.length(), 5, 14)
    .applyQuaternion(new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), way.normalize()))
    .translate(...a.lerp(b, 0.5).toArray());
  return shape.setAttribute(
    "tone",
    new BufferAttribute(new Float32Array(shape.getAttribute("position").count).fill(tone), 1),
  );
}

export interface Shapes {
  standing: BufferGeometry;
  crouched: BufferGeometry;
  /** The head, visor, arms and gun, which pitch about the middle of the head. */
  head: BufferGeometry;
}

export function shapesOf({ height, crouched_height, head_width, trunk_width }: Body): Shapes {
  const [head, trunk] = [head_width / 2, trunk_width / 2];
  const leg = 0.35 * trunk;
  const bodyOf = (top: number, hip: number, knee: number) => {
    const neck = top - 1.9 * head;
    const legs = [-0.45 * trunk, 0.45 * trunk].flatMap((y) => [
      limb([0, y, hip], [knee, y, (hip + leg) / 2 + knee / 3], leg, 0.75),
      limb([knee, y, (hip + leg) / 2 + knee / 3], [0, y, leg], leg, 0.75),
    ]);
    const chest = limb([0, 0, hip + 0.4 * trunk], [0, 0, neck - 0.85 * trunk], 0.85 * trunk).scale(0.7, 1, 1);
    const shoulders = limb(
      [0, -0.62 * trunk, neck - 0.45 * trunk],
      [0, 0.62 * trunk, neck - 0.45 * trunk],
      0.38 * trunk,
    );
    return mergeGeometries([...legs, chest, shoulders]);
  };
  const grip: Vec = [1.3 * trunk, -0.2 * trunk, -2.1 * head];
  return {
    standing: bodyOf(height, 0.45 * height, 0.1 * trunk),
    crouched: bodyOf(crouched_height, 0.3 * crouched_height, 1.1 * trunk),
    head: mergeGeometries([
      limb([0, 0, -0.01 * head], [0, 0, 0.01 * head], head, 1.15),
      limb([0.62 * head, -0.35 * head, 0], [0.62 * head, 0.35 * head, 0], 0.4 * head, 0.15),
      ...[-0.75 * trunk, 0.75 * trunk].map((y) => limb([0, y, -1.7 * head], grip, 0.26 * trunk, 0.85)),
      limb([0.6 * trunk, grip[1], -1.7 * head], [2.6 * trunk, grip[1], -1.7 * head], 0.16 * trunk, 0.2),
    ]),
  };
}

/**
 * A faint fill, an outline and its dark rim show through walls. The solid body goes over them and does not, so whatever
 * looks solid is in the line of sight. A coat swells by some pixels, and the stencil keeps it off the ones before.
 */
const coats = [
  { solid: false, opacity: 0.14, swell: 0, brightness: 1 },
  { solid: false, opacity: 1, swell: 1.75, brightness: 1 },
  { solid: false, opacity: 0.6, swell: 3, brightness: 0 },
  { solid: true, opacity: 1, swell: 0, brightness: 1 },
];

export class Puppet extends Group {
  readonly #shapes: Shapes;
  readonly #body: Body;
  readonly #coats;

  constructor(seat: number, body: Body, shapes: Shapes, screen: Vector2) {
    super();
    [this.#shapes, this.#body] = [shapes, body];
    const throughWalls = {
      depthTest: false,
      depthWrite: false,
      stencilWrite: true,
      stencilRef: (seat % 255) + 1,
      stencilFunc: NotEqualStencilFunc,
      stencilZPass: ReplaceStencilOp,
    };
    this.#coats = coats.map(({ solid, opacity, swell, brightness }, layer) => {
      const colour = new Color();
      const uniforms = {
        screen: { value: screen },
        colour: { value: colour },
        opacity: { value: opacity },
        swell: { value: swell },
        shaded: { value: Number(solid) },
        brightness: { value: brightness },
      };
      const material = new ShaderMaterial({
        uniforms,
        vertexShader,
        fragmentShader,
        transparent: true,
        ...(!solid && throughWalls),
      });
      const [trunk, head] = [new Mesh(shapes.standing, material), new Mesh(shapes.head, material)];
      // Each figure's see-through coats go on together, and before any solid one.
      trunk.renderOrder = head.renderOrder = solid ? 3 : 1 + (seat * coats.length + layer) / 1e6;
      this.add(trunk, head);
      return { solid, colour, trunk, head };
    });
  }

  pose(figure: Figure, outlined: boolean) {
    const { height, crouched_height, head_width } = this.#body;
    const crouched = figure.height < (height + crouched_height) / 2;
    this.position.set(...figure.feet);
    this.rotation.z = radians(figure.yaw);
    for (const { solid, colour, trunk, head } of this.#coats) {
      colour.set(solid ? sideColours[figure.side] : colourOf(figure, true)).convertLinearToSRGB();
      trunk.visible = head.visible = solid || outlined;
      trunk.geometry = crouched ? this.#shapes.crouched : this.#shapes.standing;
      trunk.scale.z = figure.height / (crouched ? crouched_height : height);
      head.position.z = figure.height - head_width / 2;
      head.rotation.y = radians(figure.pitch);
    }
  }
}
