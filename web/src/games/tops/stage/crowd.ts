import { Float32BufferAttribute, Mesh, PlaneGeometry, ShaderMaterial, type Vector3 } from "three";
import { BufferGeometryUtils } from "three/addons";
import type { Lights } from "./lights";

const vertexShader = /* glsl */ `
  uniform vec3 mainColour, accentColour;
  uniform float now, flare, daylight;
  attribute vec4 seat; // its place, and a number from 0 to 1 that gives its spectator a character
  varying vec2 vFigure, vWand;
  varying vec3 vClothes, vWandLight;

  void main() {
    float beat = sin(now * (3.0 + 3.0 * seat.w) + seat.w * 90.0);
    vec4 place = modelViewMatrix * vec4(seat.xyz, 1.0);
    place.xy += (position.xy + vec2(0.0, 0.6 + 0.25 * fract(seat.w * 31.0) + beat * (0.04 + 0.1 * flare))) * 0.042;
    gl_Position = projectionMatrix * place;

    vec3 colour = mix(mainColour, accentColour, step(0.5, fract(seat.w * 17.0)));
    float nearness = exp(-2.2 * seat.y);
    vFigure = position.xy;
    vWand = vec2(0.42 + 0.14 * beat, 0.72);
    vClothes = (colour * 0.1 + 0.012) * (0.3 + fract(seat.w * 53.0)) * nearness * (1.0 + flare);
    vClothes = mix(vClothes, mix(colour, vec3(0.9, 0.7, 0.55), 0.1 + 0.6 * fract(seat.w * 53.0)) * 0.8, daylight);
    vWandLight = (colour + 0.12) * step(0.62, seat.w) * (1.6 + 0.8 * beat + 2.0 * flare) * sqrt(nearness);
  }`;

const fragmentShader = /* glsl */ `
  varying vec2 vFigure, vWand;
  varying vec3 vClothes, vWandLight;

  void main() {
    float head = length(vFigure - vec2(0.0, 0.32)) - 0.2;
    float body = length(vec2(vFigure.x, max(vFigure.y + 0.3, 0.0))) - 0.38;
    vec2 fromWand = vFigure - vWand;
    bool onWand = length(vec2(fromWand.x, max(abs(fromWand.y) - 0.14, 0.0))) < 0.055 && vWandLight.b > 0.0;
    if (min(head, body) > 0.0 && !onWand) discard;
    gl_FragColor = vec4(onWand ? vWandLight : vClothes * smoothstep(-1.0, 0.6, vFigure.y), 1.0);
  }`;

/** Spectators, some with light sticks, in one draw call. By `daylight` they wear colours, and otherwise are shapes in the dark. */
export function buildCrowd(seats: Vector3[], lights: Lights, daylight: boolean): Mesh {
  // Not instanced: a GPU in software takes longer over an instance than over its four corners.
  const figures = seats.map((seat) => {
    const character = [...seat, Math.random()];
    return new PlaneGeometry(1.4, 2).setAttribute(
      "seat",
      new Float32BufferAttribute(Array(4).fill(character).flat(), 4),
    );
  });
  const geometry = BufferGeometryUtils.mergeGeometries(figures);
  const uniforms = { ...lights.uniforms, daylight: { value: Number(daylight) } };
  const crowd = new Mesh(geometry, new ShaderMaterial({ uniforms, vertexShader, fragmentShader }));
  crowd.frustumCulled = false;
  return crowd;
}
