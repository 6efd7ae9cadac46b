// What reads a theme's models. It is bundled apart from three.js, since only a theme with models needs it.
// These go by their paths, as the name "three" stands for that other bundle.
export { GLTFLoader } from "./node_modules/three/examples/jsm/loaders/GLTFLoader.js";
export { TessellateModifier } from "./node_modules/three/examples/jsm/modifiers/TessellateModifier.js";
