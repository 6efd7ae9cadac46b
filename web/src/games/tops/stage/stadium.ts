import {
  AdditiveBlending,
  BackSide,
  type BufferGeometry,
  CanvasTexture,
  Color,
  CylinderGeometry,
  Float32BufferAttribute,
  Group,
  Mesh,
  MeshBasicMaterial,
  RepeatWrapping,
  ShaderMaterial,
  Vector3,
} from "three";
import { make } from "../../../kit/dom";
import { inDaylight } from "../colours";
import { theme } from "../theme";
import { buildCrowd } from "./crowd";
import { deckRadius } from "./floor";
import type { Lights } from "./lights";
import type { Props } from "./props/props";
import { buildRim } from "./rim";
import { angles, hoop, merged, turned } from "./shapes";

const boardHeight = 0.11;
const tiers = { count: 11, depth: 0.085, rise: 0.055 };

/**
 * All that stands around the floor: the rim, the boards, the stands and, on a dark ground, the searchlights.
 * A theme's bowl has a rim of its own, and its backdrop takes the place of the rest.
 */
export class Stadium extends Group {
  private readonly mainLamp = new MeshBasicMaterial();
  private readonly accentLamp = new MeshBasicMaterial();
  private readonly board = new MeshBasicMaterial({ map: paintBoard(), side: BackSide });
  private readonly beams: Mesh;

  constructor(
    bowlRadius: number,
    private readonly lights: Lights,
    { bowl, backdrop }: Props,
  ) {
    super();
    const wall = new CylinderGeometry(deckRadius, deckRadius, boardHeight, 96, 1, true).translate(
      0,
      boardHeight / 2,
      0,
    );
    this.beams = buildBeams(lights);
    if (!bowl) this.add(buildRim(bowlRadius, lights, this.mainLamp, this.accentLamp));
    if (!backdrop) {
      this.add(
        merged(this.mainLamp, hoop(deckRadius - 0.004, 0.003, 0.003, 128)),
        merged(this.accentLamp, hoop(deckRadius, 0.003, boardHeight, 128)),
        new Mesh(wall, this.board),
        buildCrowd(seats(), lights, inDaylight()),
        inDaylight() ? buildTerraces(new Color(theme.colours.background)) : this.beams,
      );
    }
  }

  draw(): void {
    const { mainColour, accentColour, now, flare } = this.lights.uniforms;
    shine(this.mainLamp.color, mainColour.value, 0.7 + 0.6 * flare.value);
    shine(this.accentLamp.color, accentColour.value, 1.3 + 0.6 * flare.value);
    this.board.color
      .copy(mainColour.value)
      .addScalar(0.1)
      .multiplyScalar(1 + flare.value);
    this.board.map?.offset.setX(now.value * 0.05);
    this.beams.rotation.y = (now.value * Math.PI) / 36;
  }
}

/** Sets a lamp to a colour at a luminance, so that every scheme blooms alike. */
function shine(lamp: Color, colour: Color, luminance: number): void {
  lamp.copy(colour).multiplyScalar(luminance / (0.21 * colour.r + 0.72 * colour.g + 0.07 * colour.b + 0.02));
}

/** Rows of seats that climb away from the boards, with aisles and some left empty. */
function seats(): Vector3[] {
  return Array.from({ length: tiers.count }, (_, row) => {
    const radius = deckRadius + 0.05 + row * tiers.depth;
    return angles(Math.round(radius * 150))
      .filter((angle) => (angle * 6) % Math.PI > 0.22 && Math.random() > 0.08)
      .map((angle) => new Vector3().setFromCylindricalCoords(radius, angle, boardHeight + row * tiers.rise));
  }).flat();
}

/** The steps that the crowd stands on, in shades of the ground's colour. Only a light ground needs them: the dark hides their lack. */
function buildTerraces(ground: Color): Mesh {
  const steps = Array.from({ length: tiers.count }, (_, row) => {
    const [front, height] = [deckRadius + row * tiers.depth, boardHeight + row * tiers.rise];
    const back = front + tiers.depth;
    return [
      shaded(turned([back, height, front, height], 64), 0.62),
      shaded(turned([back, height + tiers.rise, back, height], 64), 0.4),
    ];
  });
  return merged(new MeshBasicMaterial({ color: ground, vertexColors: true }), ...steps.flat());
}

function shaded(piece: BufferGeometry, shade: number): BufferGeometry {
  const shades = new Float32Array(3 * piece.getAttribute("position").count).fill(shade);
  return piece.setAttribute("color", new Float32BufferAttribute(shades, 3));
}

/** The page's typeface for headings, which a theme may have set. */
export function boardFont(): string {
  return getComputedStyle(document.documentElement).getPropertyValue("--ui-heading").replace("1em", "78px");
}

/** The lettering of the boards, in white on black. It is mirrored, since they are seen from inside. */
function paintBoard(): CanvasTexture {
  const canvas = make("canvas", { width: 1024, height: 112 });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = "#0c0c0c";
  context.fillRect(0, 0, 1024, 112);
  Object.assign(context, { fillStyle: "white", font: boardFont(), textAlign: "center" });
  context.fillText(theme.title.toUpperCase(), 270, 84, 500);
  for (let arrow = 0; arrow < 7; arrow++) {
    context.globalAlpha = 0.08 + 0.07 * arrow;
    context.fill(new Path2D(`M${560 + 60 * arrow} 28h28l26 28-26 28h-28l26-28z`));
  }
  const texture = Object.assign(new CanvasTexture(canvas), { wrapS: RepeatWrapping, anisotropy: 8 });
  texture.repeat.x = -7;
  return texture;
}

/** Searchlights that rise from behind the boards and cross overhead. */
function buildBeams({ uniforms }: Lights): Mesh {
  const length = 2.2;
  const beam = new CylinderGeometry(0.2, 0.012, length, 16, 1, true).translate(0, length / 2, 0);
  const material = new ShaderMaterial({
    uniforms,
    vertexShader: /* glsl */ `
      varying float vAlong, vFacing, vFar;
      void main() {
        vec4 place = modelViewMatrix * vec4(position, 1.0);
        vAlong = uv.y;
        vFacing = dot(normalize(normalMatrix * normal), normalize(-place.xyz));
        vFar = smoothstep(0.0, 0.5, modelViewMatrix[3].z - place.z); // none comes between the camera and the fight
        gl_Position = projectionMatrix * place;
      }`,
    fragmentShader: /* glsl */ `
      uniform vec3 accentColour;
      uniform float flare;
      varying float vAlong, vFacing, vFar;
      void main() {
        float left = max(1.0 - vAlong, 0.0);
        gl_FragColor = vec4((accentColour + 0.25) * vFacing * vFacing * pow(left, 5.0) * vFar * (0.3 + 0.3 * flare), 1.0);
      }`,
    blending: AdditiveBlending,
    transparent: true,
    depthWrite: false,
  });
  const aimed = angles(14).map((angle, i) =>
    beam
      .clone()
      .rotateZ(i % 2 ? 0.5 : -0.5)
      .translate(0, boardHeight, deckRadius - 0.02)
      .rotateY(angle),
  );
  return merged(material, ...aimed);
}
