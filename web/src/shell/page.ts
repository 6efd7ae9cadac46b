// Joins the shell's logic to a browser and a game.
import { Clock } from "../kit/clock";
import { hmacSha256, randomToken, sha256 } from "../kit/crypto";
import { browserStorage } from "../kit/store";
import { realTimer } from "../kit/timer";
import type { Environment } from "./environment";
import type { CreateGame } from "./game";
import { buildLayout, placePicture } from "./hud/layout";
import { part } from "./hud/parts";
import { PlayHud } from "./hud/play-hud";
import { ReplayHud } from "./hud/replay-hud";
import type { HudParts } from "./hud/round-hud";
import { loadManifest } from "./manifest";
import { type Page, runShell, type ViewParts } from "./run";
import { lendShell } from "./scene/lend";
import { Picture } from "./scene/picture";
import { serverAddress } from "./server/api";
import { speak, speakSocially, text } from "./text";
import { makeHeading } from "./theme";

export function mountPage(create: CreateGame): Promise<never> {
  const query = new URLSearchParams(location.search);
  if (query.get("social") === "true") speakSocially();
  buildLayout(query.get("replay") === "true" ? "replay" : "play");
  const picture = new Picture((lost) => {
    part("no-picture").hidden = !lost;
  });
  placePicture(picture.frame);

  const environment = browserEnvironment();
  const openHud = (parts: ViewParts): HudParts => {
    reveal(parts.performer.game.hasPicker);
    return { ...parts, clock: environment.clock, picture };
  };
  const page: Page = {
    query,
    serverAddress: serverAddress(query.get("rgs_url"), location.protocol),
    screen: picture,
    async loadManifest() {
      const manifest = await loadManifest();
      speak(manifest.wording, query.get("lang"));
      return manifest;
    },
    async createGame(manifest, bet) {
      // A browser need not store the freeze marker until the task that set it has ended.
      await new Promise<void>((resolve) => environment.timer(0, resolve));
      return create(lendShell(manifest, picture, bet));
    },
    logFailure: (subject, error) => console.error(`${subject}:`, error),
    playView: (parts, proof) => new PlayHud(openHud(parts), proof),
    replayView: (parts, currency) => new ReplayHud(openHud(parts), currency),
  };
  return runShell(page, environment);
}

/** Shows the controls, once the game has made what it will. A game with its own picker has the whole stage. */
function reveal(hasPicker: boolean): void {
  const stage = part("stage");
  stage.classList.toggle("whole", hasPicker);
  if (!stage.querySelector("h1")) stage.prepend(makeHeading(text("page.title")));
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
    randomToken,
    hashes: isSecureContext ? { sha256, hmacSha256 } : undefined,
    onPresence(listener) {
      for (const type of ["pagehide", "blur"]) addEventListener(type, () => listener(false));
      for (const type of ["pageshow", "focus"]) addEventListener(type, () => listener(true));
      document.addEventListener("visibilitychange", () => listener(!document.hidden));
      listener(!document.hidden); // it may have been loaded in the background
    },
  };
}
