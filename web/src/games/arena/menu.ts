import { find, make, setText } from "../../kit/dom";
import { browserStorage, Store } from "../../kit/store";
import type { Game } from "./game";
import { clock } from "./hud";

const largestReplayMiB = 128;
const randomName = () => crypto.getRandomValues(new BigUint64Array(1)).join("");

/** Starting, joining, saving and watching matches. Opening it pauses the game. */
export class Menu {
  private readonly dialog = find<HTMLDialogElement>("#menu");
  private readonly query = new URLSearchParams(location.search);
  /** The key gives this tab its seat back after a reload. */
  private readonly tab = new Store(browserStorage("sessionStorage"), "downbeat.arena", { key: "" });
  private started = false;

  constructor(private readonly game: Game) {
    const actions = {
      resume: () => this.close(),
      alone: () => this.playAlone(),
      host: () => this.join(randomName(), false),
      join: () => this.join(this.query.get("match") ?? "", false),
      spectate: () => this.join(this.query.get("match") ?? "", true),
      save: () => this.save(),
      "open-menu": () => this.open(),
      "next-player": () => game.watchNextPlayer(),
    };
    for (const [id, act] of Object.entries(actions)) find(`#${id}`).onclick = () => this.attempt(act);
    const [file, limbs] = [find<HTMLInputElement>("#file"), find<HTMLInputElement>("#limbs")];
    file.onchange = () => this.attempt(() => this.watch(file));
    limbs.onchange = () => {
      game.limbsCount = limbs.checked;
    };
    // The browser keeps Escape to itself while it holds the pointer.
    document.addEventListener("pointerlockchange", () => document.pointerLockElement || this.open());
    addEventListener("keydown", (event) => {
      if (event.code !== "Escape") return;
      event.preventDefault();
      this.open();
    });
    this.dialog.onclose = () => this.dialog.open || (this.started ? this.close() : this.open());
    addEventListener("mousedown", () => this.takePointer());
    this.connectReplayBar();
    this.open();
  }

  private open(): void {
    const { game, started } = this;
    const invited = this.query.has("match") && game.way !== "shared";
    const hidden = {
      resume: !started,
      save: !started || game.way === "replay",
      join: !invited,
      spectate: !invited,
      invitation: game.way !== "shared",
    };
    for (const [id, isHidden] of Object.entries(hidden)) find(`#${id}`).hidden = isHidden;
    find<HTMLInputElement>("#link").value = location.href;
    game.controls.enabled = false;
    game.pause(true);
    if (!this.dialog.open) this.dialog.showModal();
  }

  private close(): void {
    const { game } = this;
    this.started = true;
    this.dialog.close();
    game.pause(false);
    game.controls.enabled = document.body.dataset.watching !== "true";
    this.takePointer();
  }

  /** A browser may refuse, as it does just after Escape. The arrow keys still turn, and a click tries again. */
  private takePointer(): void {
    if (!this.game.controls.enabled || document.pointerLockElement) return;
    find("canvas")
      .requestPointerLock()
      ?.catch(() => {});
  }

  private begin(way: Game["way"], watching: boolean): void {
    this.game.begin(way);
    document.body.dataset.watching = String(watching);
    setText(find("#hold"), "Pause");
  }

  private playAlone(): void {
    this.game.engine.playAlone(Number(find<HTMLSelectElement>("#gore").value));
    this.begin("alone", false);
    this.close();
  }

  private join(match: string, spectate: boolean): void {
    if (!/^[\w-]{1,64}$/.test(match)) throw new Error("This link does not name a match.");
    const hosting = match !== this.query.get("match");
    this.tab.change({ key: this.tab.now.key || randomName() });
    const url = new URL(`matches/${match}`, location.href.replace(/^http/, "ws"));
    this.game.engine.join(
      url.href,
      this.tab.now.key,
      spectate,
      find<HTMLSelectElement>("#netcode").value === "lockstep",
    );
    this.query.set("match", match);
    history.replaceState(null, "", `?${this.query}`);
    this.begin("shared", spectate);
    this.started = true;
    if (hosting)
      this.open(); // so that the link can be copied
    else this.close();
  }

  private async watch(chooser: HTMLInputElement): Promise<void> {
    const [file] = chooser.files ?? [];
    chooser.value = "";
    if (!file) return;
    if (file.size > largestReplayMiB << 20) throw new Error(`A replay may be at most ${largestReplayMiB} MiB here.`);
    this.game.engine.watch(new Uint8Array(await file.arrayBuffer()));
    this.begin("replay", true);
    this.close();
  }

  /** A shared match is recorded by its relay, which has seen all of it. */
  private async save(): Promise<void> {
    let replay: Blob;
    if (this.game.way === "shared") {
      const response = await fetch(`matches/${this.query.get("match")}/replay`);
      if (!response.ok) throw new Error(`The match could not be saved: ${await response.text()}`);
      replay = await response.blob();
    } else {
      const { bytes, fingerprint } = this.game.engine.save();
      replay = new Blob([bytes]);
      setText(find("#remark"), `Saved, to the fingerprint ${fingerprint}.`);
    }
    const href = URL.createObjectURL(replay);
    make("a", { href, download: "arena.replay" }).click();
    URL.revokeObjectURL(href);
  }

  private async attempt(act: () => unknown): Promise<void> {
    setText(find("#remark"), "");
    try {
      await act();
    } catch (error) {
      setText(find("#remark"), (error as Error).message);
    }
  }

  private connectReplayBar(): void {
    const { game } = this;
    const [scrub, hold] = [find<HTMLInputElement>("#scrub"), find("#hold")];
    scrub.oninput = () => game.seek(scrub.valueAsNumber);
    hold.onclick = () => {
      game.pause(hold.textContent === "Pause");
      setText(hold, hold.textContent === "Pause" ? "Play" : "Pause");
    };
    game.clock.onFrame(() => {
      const { tick, firstTick, lastTick } = game.frame;
      if (game.way !== "replay") return;
      Object.assign(scrub, { min: firstTick, max: lastTick, value: tick });
      setText(find("#position"), `${clock(tick / 60)} of ${clock(lastTick / 60)}`);
    });
  }
}
