// The studio, for any game. It is built as studio.js, which the shell loads at studio.html.

import { Clock } from "../kit/clock";
import { realTimer } from "../kit/timer";
import type { CreateGame } from "../shell/game";
import { loadManifest } from "../shell/manifest";
import { guard } from "../shell/scene/guard";
import { lendShell } from "../shell/scene/lend";
import { Picture } from "../shell/scene/picture";
import { Server, serverAddress } from "../shell/server/api";
import { speak } from "../shell/text";
import { Address } from "./address";
import { Director } from "./director";
import { buildLayout, complain, say } from "./layout";
import { PhysicsTool } from "./physics/tool";
import { Source } from "./source";
import { Takes } from "./takes";
import { Transport } from "./transport";

export async function mountStudio(create: CreateGame): Promise<void> {
  const picture = new Picture();
  await buildLayout(picture.frame);
  await start(create, picture).catch((error) => complain("The studio could not start", error));
  document.body.classList.remove("loading");
}

async function start(create: CreateGame, picture: Picture): Promise<void> {
  const manifest = await loadManifest();
  speak(manifest.wording, "en");
  const [firstMode] = manifest.modes;
  if (!firstMode) return say("The served books are another game's.");

  const address = new Address();
  const clock = new Clock();
  const transport = new Transport(clock, picture);
  const physics = new PhysicsTool(address, JSON.stringify(manifest.rules ?? null));
  clock.onFrame(() => physics.draw(transport.tick));
  const shell = lendShell(manifest, picture);
  shell.loadStage = (url) => physics.loadStage(url);
  const game = await create(shell);
  const extension = await game.studio?.({
    seek: (tick) => transport.goTo(tick),
    addSwitch: (name, label, on) => address.addSwitch(name, label, on),
  });
  transport.preview(guard(() => game.preview(firstMode), console.error));

  const takes = new Takes();
  const director = new Director(extension ?? game, takes, transport, address);
  const source = new Source(connect(address.given("rgs_url")), manifest.modes, (script) => director.choose(script));
  const take = address.given("take");
  const hasTake = !take || takes.enter(take, address.given("pin") !== "false");
  if (hasTake) await source.restore(address);
}

function connect(rgsURL: string | null): Server {
  const environment = { fetch: (url: string, request?: RequestInit) => fetch(url, request), timer: realTimer };
  return new Server(serverAddress(rgsURL, location.protocol), environment);
}
