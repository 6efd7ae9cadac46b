import { find, setText } from "../../kit/dom";
import { Game } from "./game";
import { Menu } from "./menu";
import { WatchBar } from "./watch-bar";

/** The running game, for the console and for tests. */
export const game = await Game.load().catch((error) => {
  setText(find("#headline"), `The game could not start. It needs WebGL 2 and WebAssembly. (${error})`);
  throw error;
});

new Menu(game);
new WatchBar(game);
