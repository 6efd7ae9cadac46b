// The build makes theme-models.js of these, which only a theme with models loads or exports.
export { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
export { TessellateModifier } from "three/addons/modifiers/TessellateModifier.js";
