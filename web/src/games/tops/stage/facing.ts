/** A vertex shader for glass and haze. `vFacing` is 1 or -1 where a surface is seen square on, and 0 where it is edge on. */
export const facingShader = /* glsl */ `
  varying vec2 vUv;
  varying float vFacing;
  void main() {
    vec4 place = modelViewMatrix * vec4(position, 1.0);
    vUv = uv;
    vFacing = dot(normalize(normalMatrix * normal), normalize(-place.xyz));
    gl_Position = projectionMatrix * place;
  }`;
