import { find } from "../kit/dom";
import { onEveryFrame } from "../kit/loop";
import { Controls } from "./hud/controls";
import { Purse } from "./hud/purse";
import { Show } from "./show";
import { Table } from "./table";
import { Theatre } from "./theatre";
import { Wallet } from "./wallet";

try {
  const show = new Show(await Theatre.load(), find<HTMLCanvasElement>("canvas"));
  onEveryFrame((nowMillis) => show.draw(nowMillis));
  const controls = new Controls((archetype) => show.showOff(archetype));
  void new Table(new Wallet(new URLSearchParams(location.search)), show, controls, new Purse()).run();
} catch (error) {
  find("#message").textContent = `The game could not start. It needs WebGL and WebAssembly. (${error})`;
}
