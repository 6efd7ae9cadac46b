// What the pages use of three.js, bundled into a file of its own.
export * from "three";
export { OutputPass } from "three/addons/postprocessing/OutputPass.js";
export { UnrealBloomPass } from "three/addons/postprocessing/UnrealBloomPass.js";
export * as BufferGeometryUtils from "three/addons/utils/BufferGeometryUtils.js";
