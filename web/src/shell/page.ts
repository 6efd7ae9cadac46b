// Joins the shell's logic to a browser and a game.
import { Clock } from "../kit/clock";
import { find } from "../kit/dom";
import { browserStorage } from "../kit/store";
import { realTimer } from "../kit/timer";
import type { Environment } from "./environment";
import type { CreateGame } from "./game";
import { buildLayout, placePicture } from "./hud/layout";
import { PlayHud } from "./hud/play-hud";
import { ReplayHud } from "./hud/replay-hud";
import { speakSocially } from "./hud/words";
import { loadManifest, type Manifest } from "./manifest";
import { openRecords } from "./play/records";
import { replay } from "./play/replay";
import { RoundController } from "./play/round-controller";
import { GuardedGame } from "./scene/guarded-game";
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

  const { manifest, game, startFailure } = await start(create, picture);
  const { modes } = manifest;
  const environment = browserEnvironment();
  const records = openRecords(manifest.game, environment);
  const server = new Server(serverAddress(query.get("rgs_url"), location.protocol), environment);
  const performer = new Performer(game, environment.clock, picture);
  const hud = { clock: environment.clock, performer, picture, records, modes };
  game.onFailure((error) => console.error(error));
  find("#stage").classList.toggle("whole", game.hasPicker);
  document.body.classList.remove("loading");
  if (startFailure !== undefined) performer.withhold();
  else if (modes[0]) performer.preview(modes[0]);

  if (replaying) {
    const view = new ReplayHud(hud, currency);
    if (startFailure === undefined) await replay(query, { environment, server, performer, view, modes });
    else await view.ask({ kind: "cannotStart", reason: startFailure });
    return;
  }
  const wallet = new Wallet(server, { sessionID: query.get("sessionID"), demoCurrency: currency }, records.demo);
  const fairness = new FairnessClient(wallet, environment.randomSeed);
  const view = new PlayHud(hud, fairness);
  await new RoundController({ environment, wallet, fairness, records, performer, view, modes, startFailure }).run();
}

interface Start {
  manifest: Manifest;
  game: GuardedGame;
  startFailure?: string;
}

/** Whatever fails here, the page goes on without it, since the player may have a round to collect. */
async function start(create: CreateGame, picture: Picture): Promise<Start> {
  let manifest: Manifest | undefined;
  try {
    manifest = await loadManifest();
    return { manifest, game: await GuardedGame.start(create, lendShell(manifest, picture), realTimer) };
  } catch (error) {
    console.error(error);
    const game = GuardedGame.absent(realTimer);
    // A game may well fail on another game's books, and it is those that the player should hear of.
    if (manifest?.modes.length === 0) return { manifest, game };
    const startFailure = error instanceof Error ? error.message : String(error);
    return { manifest: manifest ?? { version: 1, game: "", modes: [], rules: null }, game, startFailure };
  }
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
