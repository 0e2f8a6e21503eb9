// The map. It is drawn off screen first, so that its edges can be found from its depths.
import {
  AlwaysDepth,
  BufferAttribute,
  BufferGeometry,
  type Camera,
  DepthTexture,
  DoubleSide,
  Mesh as Shape,
  PlaneGeometry,
  ShaderMaterial,
  type WebGLRenderer,
  WebGLRenderTarget,
} from "three";
import type { Mesh } from "../model/mesh";

const placing = /* glsl */ `
  varying vec3 place;
  void main() {
    place = position;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

// A collision mesh has no textures and no trustworthy winding, so each face is tinted by the way that it faces as
// seen from here, under a grid of one body's height.
const shading = /* glsl */ `
  uniform float body;
  uniform float overhead;
  uniform float cut;
  varying vec3 place;
  void main() {
    vec3 normal = normalize(cross(dFdx(place), dFdy(place)));
    float lit = dot(normal.xy, vec2(0.8, 0.6));
    vec3 wall = mix(vec3(0.27, 0.31, 0.39), vec3(0.5, 0.51, 0.53), 0.5 + 0.5 * lit);
    wall += 0.035 * dot(normal.xy, vec2(0.6, -0.8)) * vec3(1.0, 0.6, 0.0);
    vec3 level = normal.z > 0.0 ? vec3(0.235, 0.26, 0.285) : vec3(0.18, 0.2, 0.245);
    vec3 colour = mix(wall, level, smoothstep(0.25, 0.95, abs(normal.z)));

    vec3 cell = place / body + 0.013;
    vec3 pixel = fwidth(cell) + 1e-6;
    vec3 line = 1.0 - min(abs(fract(cell + 0.5) - 0.5) / pixel, 1.0);
    line *= step(abs(normal), vec3(0.75)) * (1.0 - smoothstep(0.04, 0.2, pixel));
    colour += 0.045 * max(line.x, max(line.y, line.z));

    float away = distance(place, cameraPosition) / body;
    vec3 hazy = mix(vec3(0.17, 0.21, 0.28), colour * 1.08, exp(-away / 55.0));
    vec3 sunk = mix(vec3(0.07, 0.08, 0.1), colour * 1.75, exp((place.z - cut) / body / 3.5));
    gl_FragColor = vec4(overhead > 0.5 ? sunk : hazy, 1.0);
  }`;

// Across a flat face, stored depth changes evenly from pixel to pixel. Where it bends there is a corner or an edge,
// however the mesh is cut into triangles.
const inking = /* glsl */ `
  uniform sampler2D colours;
  uniform sampler2D depths;
  uniform float overhead;
  uniform float focal;
  float nearness(int x, int y) {
    ivec2 at = clamp(ivec2(gl_FragCoord.xy) + ivec2(x, y), ivec2(0), textureSize(depths, 0) - 1);
    return 1.0 - texelFetch(depths, at, 0).r;
  }
  void main() {
    float here = nearness(0, 0);
    float bend = abs(nearness(1, 0) + nearness(-1, 0) - 2.0 * here) + abs(nearness(0, 1) + nearness(0, -1) - 2.0 * here);
    float ink = smoothstep(0.1, 1.6, focal * max(bend - 3e-7, 0.0) / max(here, 1e-6));
    float height = gl_FragCoord.y / float(textureSize(depths, 0).y);
    vec3 sky = overhead > 0.5 ? vec3(0.05, 0.06, 0.08) : mix(vec3(0.17, 0.21, 0.28), vec3(0.08, 0.11, 0.18), height);
    vec3 colour = texelFetch(colours, ivec2(gl_FragCoord.xy), 0).rgb * (1.0 - 0.36 * ink);
    gl_FragColor = vec4(here > 0.0 ? colour : sky, 1.0);
    gl_FragDepth = 1.0 - here;
  }`;

export class Terrain {
  /** Covers the screen with the map's colours and depths, for the rest of the scene to be drawn into. */
  readonly backdrop: Shape<BufferGeometry, ShaderMaterial>;
  readonly #shape: Shape<BufferGeometry, ShaderMaterial>;
  readonly #target = new WebGLRenderTarget(1, 1, { depthTexture: new DepthTexture(1, 1) });
  readonly #uniforms;
  #mesh?: Mesh;

  constructor(body: number) {
    const uniforms = (this.#uniforms = {
      body: { value: body },
      overhead: { value: 0 },
      cut: { value: 0 },
      focal: { value: 1 },
      colours: { value: this.#target.texture },
      depths: { value: this.#target.depthTexture },
    });
    this.#shape = new Shape(
      new BufferGeometry(),
      new ShaderMaterial({ uniforms, vertexShader: placing, fragmentShader: shading, side: DoubleSide }),
    );
    const vertexShader = "void main() { gl_Position = vec4(position.xy, 0.0, 1.0); }";
    this.backdrop = new Shape(
      new PlaneGeometry(2, 2),
      new ShaderMaterial({ uniforms, vertexShader, fragmentShader: inking, depthFunc: AlwaysDepth }),
    );
    this.#shape.frustumCulled = this.backdrop.frustumCulled = false;
    this.backdrop.renderOrder = -1;
  }

  /** A cut is the height at which an overhead camera opens the map. */
  draw(renderer: WebGLRenderer, camera: Camera, mesh: Mesh, cut?: number) {
    if (mesh !== this.#mesh) {
      this.#mesh = mesh;
      this.#shape.geometry.dispose();
      this.#shape.geometry = new BufferGeometry()
        .setAttribute("position", new BufferAttribute(mesh.vertices, 3))
        .setIndex(new BufferAttribute(mesh.corners, 1));
    }
    const { width, height } = renderer.domElement;
    this.#uniforms.overhead.value = Number(cut !== undefined);
    this.#uniforms.cut.value = cut ?? 0;
    this.#uniforms.focal.value = (camera.projectionMatrix.elements[0] * width) / 2;
    this.#target.setSize(width, height);
    renderer.setRenderTarget(this.#target);
    renderer.render(this.#shape, camera);
    renderer.setRenderTarget(null);
  }
}
