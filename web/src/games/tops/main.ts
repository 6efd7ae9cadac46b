import { find } from "../../kit/dom";
import { Notice } from "../../shell/hud/notice";
import { speakSocially } from "../../shell/hud/words";
import { replay } from "../../shell/play/replay";
import { Table } from "../../shell/play/table";
import { Server } from "../../shell/server/api";
import { Wallet } from "../../shell/server/wallet";
import { Show } from "./show";

const query = new URLSearchParams(location.search);
const [replaying, social] = [query.get("replay") === "true", query.get("social") === "true"];
const currency = query.get("currency") || (social ? "XGC" : "USD");
const server = new Server(query.get("rgs_url"));
const notice = new Notice();

if (social) speakSocially();
for (const unused of document.querySelectorAll(replaying ? "[data-play-only]" : "[data-replay-only]")) unused.remove();

try {
  const show = await Show.load(find("#arena"));
  show.canvas.addEventListener("webglcontextlost", () => {
    find("#no-picture").hidden = false;
  });
  show.canvas.addEventListener("webglcontextrestored", () => {
    find("#no-picture").hidden = true;
  });
  if (replaying) void replay(query, currency, server, show, notice);
  else void new Table(new Wallet(server, query.get("sessionID"), currency), show, notice).run();
} catch (error) {
  const advice = "The game could not start. It needs a connection, WebGL 2 and WebAssembly.";
  void notice.ask(`${advice} (${error})`, "Reload").then(() => location.reload());
} finally {
  document.body.classList.remove("loading");
}
