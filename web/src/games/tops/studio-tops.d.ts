// The studio folder is built into a file of its own beside the game's, so that no export holds it.
export { extendStudio } from "./studio";
