import { find, make, setText } from "../../kit/dom";
import { browserStorage, Store } from "../../kit/store";
import type { Game } from "./game";
import { createMatch, fetchReplay, findMatch, Gone, type Match, socketOf } from "./lobby";
import { confirmed } from "./question";
import { Tab } from "./tab";
import { headline } from "./words";

const largestReplayMiB = 128;

function matchInAddress(): Pick<Match, "name"> | undefined {
  const name = new URLSearchParams(location.search).get("match");
  return name === null ? undefined : { name };
}

/** Starting, joining, saving and watching matches. Opening it pauses the game. */
export class Menu {
  private readonly dialog = find<HTMLDialogElement>("#menu");
  private readonly netcode = find<HTMLSelectElement>("#netcode");
  private readonly tab = new Tab();
  /** The match that the address names, while the server has it. */
  private linked: Pick<Match, "name" | "crash"> | undefined = matchInAddress();
  private toldOfEnd = false;

  constructor(private readonly game: Game) {
    const actions = {
      start: () => this.startRound(),
      alone: () => this.playAlone(),
      host: () => this.host(),
      join: () => this.followLink(false),
      spectate: () => this.followLink(true),
      save: () => this.save(),
    };
    for (const [id, act] of Object.entries(actions)) find(`#${id}`).onclick = () => this.attempt(act);
    find("#resume").onclick = () => this.close();
    const file = find<HTMLInputElement>("#file");
    file.onchange = () => this.attempt(() => this.watch(file));
    find<HTMLInputElement>("#link").onfocus = ({ target }) => (target as HTMLInputElement).select();
    this.connectSettings();
    this.connectWaysIn();
    game.clock.onFrame(() => this.follow());
    this.open();
    void this.attempt(() => this.arrive());
  }

  private connectSettings(): void {
    const { game } = this;
    const [gore, limbs] = [find<HTMLSelectElement>("#gore"), find<HTMLInputElement>("#limbs")];
    const kept = new Store(browserStorage("localStorage"), "downbeat.arena", { gore: gore.value });
    gore.value = kept.now.gore;
    game.engine.showGore(Number(gore.value));
    gore.onchange = () => {
      kept.change({ gore: gore.value });
      game.engine.showGore(Number(gore.value));
    };
    limbs.onchange = () => {
      game.limbsCount = limbs.checked;
    };
  }

  private connectWaysIn(): void {
    const { game } = this;
    game.onEscape = () => this.open();
    find("#open-menu").onclick = () => this.open();
    addEventListener("keydown", (event) => {
      if (event.code !== "Escape" || find<HTMLDialogElement>("#question").open) return;
      event.preventDefault();
      this.open();
    });
    // A browser has other ways to close a dialog, such as a phone's back button.
    this.dialog.onclose = () => {
      if (this.dialog.open || !game.isPausedBy("menu")) return;
      if (game.running) this.close();
      else this.open();
    };
    addEventListener("beforeunload", (event) => game.way === "alone" && event.preventDefault());
  }

  /** Looks up the match in the address, and goes back into it if that is where this tab was. */
  private async arrive(): Promise<void> {
    if (!this.linked) return;
    const { visit } = this.tab;
    const match = await this.lookUp(this.linked.name);
    if (visit?.match !== match.name) return;
    this.netcode.value = visit.lockstep ? "lockstep" : "rollback";
    this.join(match, visit.spectate);
    this.close();
  }

  private open(): void {
    this.game.pause("menu", true);
    this.show();
    if (!this.dialog.open) this.dialog.showModal();
  }

  private close(): void {
    this.dialog.close();
    setText(find("#remark"), "");
    this.game.pause("menu", false);
  }

  /** Keeps up with the match. When a shared one ends, it opens with the reason and the ways on. */
  private follow(): void {
    const { line, trouble } = this.game.frame;
    const ended = line.phase === "ended";
    if (ended && !this.toldOfEnd) {
      if (line.refused) this.tab.renewKey();
      setText(find("#remark"), trouble);
      this.open();
    }
    this.toldOfEnd = ended;
    if (this.dialog.open) this.show();
  }

  private show(): void {
    const { game, linked } = this;
    const connected = game.way === "shared" && game.running;
    const joinable = linked !== undefined && !linked.crash;
    const canStart = connected && !game.watching && game.frame.stage === "WaitingRoom";
    const shown = {
      start: canStart,
      resume: game.running,
      join: joinable && !(connected && !game.watching),
      spectate: joinable && !connected,
      save: game.way === "alone" || (linked !== undefined && (game.way === "shared" || Boolean(linked.crash))),
      invitation: connected,
    };
    for (const [id, isShown] of Object.entries(shown)) find(`#${id}`).hidden = !isShown;
    const likeliest = (["start", "resume", "join"] as const).find((id) => shown[id]) ?? "alone";
    for (const button of this.dialog.querySelectorAll("button")) {
      button.classList.toggle("primary", button.id === likeliest);
    }
    setText(find("#situation"), connected ? headline(game.frame, game.watched) : "");
  }

  /** Asks, if going on would end a match of this player's. */
  private async mayLeave(): Promise<boolean> {
    const { way, running, watching } = this.game;
    if (!running || watching) return true;
    if (way === "alone") return confirmed("Your match is still running, and cannot be resumed later.", "Discard it");
    return confirmed("You are still in a shared match. It will go on without you.", "Leave it");
  }

  private startRound(): void {
    this.game.engine.startRound();
    this.close();
  }

  private async playAlone(): Promise<void> {
    if (!(await this.mayLeave())) return;
    this.game.engine.playAlone();
    this.tab.visit = null;
    this.game.begin("alone", false);
    this.close();
  }

  /** The menu stays open, so that the link can be copied. */
  private async host(): Promise<void> {
    if (!(await this.mayLeave())) return;
    this.join(await createMatch(Number(find<HTMLSelectElement>("#gore").value)), false);
  }

  private async followLink(spectate: boolean): Promise<void> {
    const match = await this.lookUp(this.linked?.name ?? "");
    if (!(await this.mayLeave())) return;
    this.join(match, spectate);
    this.close();
  }

  /** It throws if the match cannot be joined. */
  private async lookUp(name: string): Promise<Match> {
    const match = await findMatch(name);
    this.linked = match;
    if (match.crash) throw new Error(`A fault in the game ended this match: ${match.crash}. It can still be saved.`);
    return match;
  }

  private join(match: Match, spectate: boolean): void {
    const visit = { match: match.name, spectate, lockstep: this.netcode.value === "lockstep" };
    this.game.engine.join(socketOf(match), { ...this.tab.identity, ...visit, gore: match.gore });
    this.tab.visit = visit;
    this.linked = match;
    const address = new URL(location.href);
    address.searchParams.set("match", match.name);
    history.replaceState(null, "", address);
    find<HTMLInputElement>("#link").value = address.href;
    this.game.begin("shared", spectate);
  }

  private async watch(chooser: HTMLInputElement): Promise<void> {
    const [file] = chooser.files ?? [];
    chooser.value = "";
    if (!file) return;
    if (file.size > largestReplayMiB << 20) throw new Error(`A replay may be at most ${largestReplayMiB} MiB here.`);
    this.game.engine.open(new Uint8Array(await file.arrayBuffer()));
    if (!(await this.mayLeave())) return;
    this.game.engine.watch();
    this.tab.visit = null;
    this.game.begin("replay", true);
    this.close();
  }

  private async save(): Promise<void> {
    let replay: Blob;
    if (this.game.way === "alone") {
      const { bytes, fingerprint } = this.game.engine.save();
      replay = new Blob([bytes]);
      setText(find("#remark"), `Saved, to the fingerprint ${fingerprint}.`);
    } else {
      replay = await fetchReplay(this.linked?.name ?? "");
    }
    const href = URL.createObjectURL(replay);
    make("a", { href, download: "arena.replay" }).click();
    URL.revokeObjectURL(href);
  }

  /** It does one thing at a time, or a double click would start two matches. */
  private async attempt(act: () => unknown): Promise<void> {
    if (this.dialog.ariaBusy === "true") return;
    this.dialog.ariaBusy = "true";
    setText(find("#remark"), "");
    try {
      await act();
    } catch (error) {
      if (error instanceof Gone) this.linked = undefined;
      setText(find("#remark"), (error as Error).message);
    }
    this.dialog.ariaBusy = "false";
    this.show();
  }
}
