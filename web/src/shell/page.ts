// Joins the shell's logic to a browser and a game.
import { Clock } from "../kit/clock";
import { find, make } from "../kit/dom";
import { browserStorage } from "../kit/store";
import { realTimer } from "../kit/timer";
import type { Environment } from "./environment";
import type { CreateGame, Shell } from "./game";
import { buildLayout, placePicture } from "./hud/layout";
import { PlayHud } from "./hud/play-hud";
import { ReplayHud } from "./hud/replay-hud";
import { speakSocially } from "./hud/words";
import { blankManifest, loadManifest, type Manifest } from "./manifest";
import { findObstacle } from "./play/messages";
import { openRecords } from "./play/records";
import { replay } from "./play/replay";
import { RoundController } from "./play/round-controller";
import { GuardedGame, type Started } from "./scene/guarded-game";
import { lendShell } from "./scene/lend";
import { Performer } from "./scene/performer";
import { Picture } from "./scene/picture";
import { Server, serverAddress } from "./server/api";
import { FairnessClient, randomSeed } from "./server/fairness";
import { Wallet } from "./server/wallet";

export async function mountPage(create: CreateGame): Promise<void> {
  const query = new URLSearchParams(location.search);
  const [replaying, social] = [query.get("replay") === "true", query.get("social") === "true"];
  const currency = query.get("currency") || (social ? "XGC" : "USD");
  if (social) speakSocially();
  buildLayout(replaying ? "replay" : "play");
  const picture = new Picture((lost) => {
    find("#no-picture").hidden = !lost;
  });
  placePicture(picture.frame);

  let performer: Performer | undefined; // there is none until the game has been made
  const lend = (manifest: Manifest) => lendShell(manifest, picture, () => performer?.bet);
  const { manifest, game, startFailure } = await start(create, lend);
  const obstacle = findObstacle(manifest, startFailure);
  const { modes } = manifest;
  const environment = browserEnvironment();
  const records = openRecords(manifest.game, environment);
  const server = new Server(serverAddress(query.get("rgs_url"), location.protocol), environment);
  performer = new Performer(game, environment.clock, environment.timer, picture);
  const hud = { clock: environment.clock, performer, picture, records, modes };
  game.onFailure((error) => console.error(`${performer.subject || "The game"}:`, error));
  reveal(game.hasPicker);
  if (startFailure) {
    game.fail(startFailure.error);
    performer.withhold();
  } else if (modes[0]) {
    performer.preview(modes[0]);
  }

  if (replaying) {
    const view = new ReplayHud(hud, currency);
    while (obstacle) await view.ask(obstacle);
    return replay(query, { environment, server, performer, view, modes, currency });
  }
  const wallet = new Wallet(server, { sessionID: query.get("sessionID"), demoCurrency: currency }, records.demo);
  const fairness = new FairnessClient(wallet, environment.randomSeed);
  const view = new PlayHud(hud, fairness);
  await new RoundController({ environment, wallet, fairness, records, performer, view, modes, obstacle }).run();
}

/** A page whose manifest cannot be read goes on with a blank one, since the player may have a round to collect. */
async function start(
  create: CreateGame,
  lend: (manifest: Manifest) => Shell,
): Promise<Started & { manifest: Manifest }> {
  const reading = loadManifest();
  const manifest = await reading.catch(() => blankManifest);
  const createIfRead: CreateGame = (shell) => reading.then(() => create(shell));
  return { manifest, ...(await GuardedGame.startOrStandIn(createIfRead, lend(manifest), realTimer)) };
}

/** Shows the controls, once the game has made what it will. A game with its own picker has the whole stage. */
function reveal(hasPicker: boolean): void {
  const stage = find("#stage");
  stage.classList.toggle("whole", hasPicker);
  if (!stage.querySelector("h1")) stage.prepend(make("h1", { className: "unseen" }, document.title || "Game"));
  document.body.classList.remove("loading");
}

function browserEnvironment(): Environment {
  return {
    fetch: (url, request) => fetch(url, request),
    localStorage: browserStorage("localStorage"),
    sessionStorage: browserStorage("sessionStorage"),
    clock: new Clock(),
    timer: realTimer,
    now: () => Date.now(),
    randomSeed,
  };
}
