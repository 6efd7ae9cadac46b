// Joins the parts of the shell's logic. It has no page of its own, so the tests run it too.
import type { Environment } from "./environment";
import type { Game, Mode } from "./game";
import { blankManifest, type Manifest } from "./manifest";
import type { Sum } from "./money";
import { findObstacle } from "./play/messages";
import { openRecords, type Records } from "./play/records";
import { replay } from "./play/replay";
import { rescueRound } from "./play/rescue";
import { RoundController } from "./play/round-controller";
import type { PlayView, ReplayView } from "./play/view";
import { Proof } from "./proof/proof";
import { GuardedGame } from "./scene/guarded-game";
import { Performer } from "./scene/performer";
import type { Screen } from "./scene/scene-player";
import { Server } from "./server/api";
import { Wallet } from "./server/wallet";

/** What the logic needs of the page around it. */
export interface Page {
  query: URLSearchParams;
  serverAddress: string;
  screen: Screen;
  loadManifest(): Promise<Manifest>;
  /** `bet` returns what wins are now multiples of. */
  createGame(manifest: Manifest, bet: () => Sum | undefined): Game | Promise<Game>;
  logFailure(subject: string, error: unknown): void;
  playView(parts: ViewParts, proof: Proof): PlayView;
  replayView(parts: ViewParts, currency: string): ReplayView;
}

export interface ViewParts {
  performer: Performer;
  records: Records;
  /** The manifest's. */
  modes: Mode[];
}

/** A page whose manifest cannot be read goes on with a blank one, since the player may have a round to collect. */
interface Reading {
  manifest: Manifest;
  failure?: { error: unknown };
}

const manifestTries = 3;
const manifestPauseMillis = 1000;

export async function runShell(page: Page, environment: Environment): Promise<never> {
  const { query } = page;
  const currency = query.get("currency") || (query.get("social") === "true" ? "XGC" : "USD");
  const reading = await readManifest(page, environment);
  const { game: name, modes } = reading.manifest;
  const records = openRecords(name, environment);
  const server = new Server(page.serverAddress, environment);

  if (query.get("replay") === "true") {
    const { performer, obstacle } = await startGame(page, environment, reading);
    const view = page.replayView({ performer, records, modes }, currency);
    if (!obstacle && modes[0]) performer.preview(modes[0]);
    while (obstacle) await view.ask(obstacle);
    return replay(query, { environment, server, performer, view, modes, currency });
  }

  const player = { sessionID: query.get("sessionID"), demoCurrency: currency };
  const wallet = new Wallet(server, player, records.demoAt(page.serverAddress, currency));
  const proof = new Proof(wallet, records, modes, environment);
  // Before any of the game's code, since that may freeze this page too.
  if (records.freeze.suspected) await rescueRound(wallet, records.session);
  records.freeze.arm();
  const { performer, obstacle } = await startGame(page, environment, reading);
  const view = page.playView({ performer, records, modes }, proof);
  if (!obstacle && modes[0]) performer.preview(modes[0]);
  return new RoundController({ environment, wallet, proof, records, performer, view, modes, obstacle }).run();
}

async function readManifest(page: Page, { timer }: Environment): Promise<Reading> {
  for (let tries = 1; ; tries++) {
    try {
      return { manifest: await page.loadManifest() };
    } catch (error) {
      if (tries === manifestTries) return { manifest: blankManifest, failure: { error } };
    }
    await new Promise<void>((resolve) => timer(manifestPauseMillis, resolve));
  }
}

/** Returns the game's performer, and whatever bars all play. */
async function startGame(page: Page, { clock, timer }: Environment, { manifest, failure }: Reading) {
  let performer: Performer | undefined; // there is none until the game has been made
  const create = () => (failure ? Promise.reject(failure.error) : page.createGame(manifest, () => performer?.bet));
  const { game, startFailure } = await GuardedGame.startOrStandIn(create, timer);
  performer = new Performer(game, clock, timer, page.screen);
  game.onFailure((error) => page.logFailure(performer.subject || "The game", error));
  if (startFailure) {
    game.fail(startFailure.error);
    performer.withhold();
  }
  return { performer, obstacle: findObstacle(manifest, startFailure) };
}
