import {
  BoxGeometry,
  type BufferGeometry,
  CylinderGeometry,
  DoubleSide,
  Group,
  type Material,
  Mesh,
  MeshStandardMaterial,
  ShaderMaterial,
} from "three";
import { facingShader } from "./facing";
import type { Lights } from "./lights";
import { angles, around, hoop, merged, turned } from "./shapes";
import { lip } from "./surface";

const postAngles = angles(12);

/** The top of the guard, in metres. It is over the blade of a top at the wall, and under an Over's flight. */
export const guardHeight = 0.088;
const sides = 120;

/** The game's own rim: a steel kerb, and on it a guard of glass, which hides nothing of the near wall. */
export function buildRim(radius: number, lights: Lights, mainLamp: Material, accentLamp: Material): Group {
  const { width, height } = lip;
  const guardRadius = radius + 0.022;
  const ring = (...profile: number[]) =>
    turned(
      profile.map((value, i) => (i % 2 ? value : radius + value)),
      sides,
    );
  const posts = (piece: BufferGeometry, out: number, above: number) =>
    postAngles.map((angle) =>
      piece
        .clone()
        .translate(0, above, radius + out)
        .rotateY(angle),
    );

  const steel = new MeshStandardMaterial({ color: "#7f89a8", metalness: 0.85, roughness: 0.48 });
  const rubber = new MeshStandardMaterial({ color: "#171b2b", metalness: 0.3, roughness: 0.5 });
  const glass = new CylinderGeometry(guardRadius, guardRadius, guardHeight - height, sides, 1, true);
  return new Group().add(
    merged(
      steel,
      ring(0.058, height - 0.008, 0.048, height, 0.008, height, 0, height - 0.008),
      ...posts(new BoxGeometry(0.012, guardHeight, 0.012), 0.026, guardHeight / 2),
    ),
    merged(
      rubber,
      ring(width, 0, width - 0.006, height - 0.014, 0.058, height - 0.008),
      ring(0, height - 0.008, 0, -0.004),
      hoop(guardRadius, 0.004, height, sides),
      ...around(72, new BoxGeometry(0.022, 0.002, 0.009).translate(0, height, radius + 0.038)),
      ...posts(new BoxGeometry(0.05, height + 0.012, 0.07), 0.052, height / 2),
    ),
    merged(mainLamp, hoop(radius + width, 0.003, 0.003, sides), hoop(guardRadius, 0.0016, guardHeight, sides)),
    merged(
      accentLamp,
      hoop(radius, 0.0022, 0.014, sides),
      ...posts(new BoxGeometry(0.022, 0.004, 0.03), 0.06, height + 0.006),
    ),
    new Mesh(glass.translate(0, (guardHeight + height) / 2, 0), glassOf(lights)),
  );
}

function glassOf({ uniforms }: Lights): ShaderMaterial {
  return new ShaderMaterial({
    uniforms,
    vertexShader: facingShader,
    fragmentShader: /* glsl */ `
      uniform vec3 mainColour;
      varying vec2 vUv;
      varying float vFacing;
      void main() {
        float edgeOn = pow(1.0 - min(abs(vFacing), 1.0), 3.0);
        float gleam = smoothstep(0.75, 1.0, sin(vUv.x * 75.4 + vUv.y * 0.9));
        gl_FragColor = vec4(0.5 * mainColour + 0.3, 0.05 + 0.3 * edgeOn + 0.07 * gleam + 0.14 * vUv.y * vUv.y);
      }`,
    transparent: true,
    depthWrite: false,
    side: DoubleSide,
    forceSinglePass: true,
  });
}
