import { find } from "../kit/dom";
import { onEveryFrame } from "../kit/loop";
import { Controls } from "./hud/controls";
import { Purse } from "./hud/purse";
import { replay } from "./replay";
import { Show } from "./show";
import { Table } from "./table";
import { Theatre } from "./theatre";
import { Wallet } from "./wallet";

try {
  const show = new Show(await Theatre.load(), find<HTMLCanvasElement>("canvas"));
  onEveryFrame((nowMillis) => show.draw(nowMillis));
  const query = new URLSearchParams(location.search);
  const wallet = new Wallet(query);
  if (query.get("replay") === "true") {
    void replay(query, wallet, show);
  } else {
    const controls = new Controls((archetype) => show.showOff(archetype));
    void new Table(wallet, show, controls, new Purse()).run();
  }
} catch (error) {
  find("#message").textContent = `The game could not start. It needs WebGL and WebAssembly. (${error})`;
}
