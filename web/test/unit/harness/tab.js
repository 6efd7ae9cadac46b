import { hashes } from "./books.js";
import { logic } from "./logic.js";
import { modes, StandInServer } from "./server.js";
import { RecordingView } from "./view.js";

const frameMillis = 50;

/** Tokens differ from tab to tab, and are the same in every run. */
let tokens = 0;

export class MemoryStorage extends Map {
  getItem = (key) => this.get(key) ?? null;
  setItem = (key, value) => this.set(key, value);
}

/** A browser tab with no browser: the shell's logic, on time that moves only when the test steps it. */
export class Tab {
  millis = 1_800_000_000_000;
  view = new RecordingView();
  screen = {
    lost: false,
    visible: true,
    setVisible: (visible) => Object.assign(this.screen, { visible }),
    reset() {},
    prepare() {},
  };
  /** Each frame that the game has drawn, the number of each take that it has rehearsed, and each of its failures. */
  drawn = [];
  takes = [];
  failures = [];
  #timers = new Set();
  #frame;
  #presenceListeners = [];
  #closed = false;

  /**
   * `game` and `take` replace parts of a game that works, whose takes last three seconds. `create` replaces all of it.
   * `link` is the address of a replay.
   */
  static async open(options = {}) {
    const tab = new Tab();
    const defaults = { name: "toy", modes, server: new StandInServer(), sessionID: "session" };
    tab.options = { ...defaults, localStorage: new MemoryStorage(), sessionStorage: new MemoryStorage(), ...options };
    tab.server = tab.options.server;
    tab.view = options.makeView?.(tab) ?? tab.view;
    tab.millis = options.millis ?? tab.millis;
    void tab.#run();
    await new Promise(setImmediate);
    return tab;
  }

  /** Returns the tab that takes this one's place. This one gets no more frames, and no answers. */
  reload(changes = {}) {
    this.setPresent(false);
    this.#closed = true;
    return Tab.open({ ...this.options, millis: this.millis + 1000, ...changes });
  }

  /** Returns a new tab, opened once this one has frozen and been closed. It never heard that the player had left. */
  freeze(changes = {}) {
    return this.beside({ millis: this.millis + 1000, ...changes });
  }

  /** Returns another tab of the same browser. */
  beside(changes = {}) {
    return Tab.open({ ...this.options, sessionStorage: new MemoryStorage(), millis: this.millis, ...changes });
  }

  setPresent(present) {
    for (const listener of this.#presenceListeners) listener(present);
  }

  async step(millis = frameMillis) {
    this.millis += millis;
    for (const timer of this.#timers) {
      if (timer.due > this.millis) continue;
      this.#timers.delete(timer);
      timer.fire();
    }
    this.#frame?.(this.millis);
    await new Promise(setImmediate);
  }

  async wait(seconds) {
    for (let frame = 0; frame < (1000 * seconds) / frameMillis; frame++) await this.step();
  }

  /** Returns the seconds that it took. */
  async until(done) {
    const began = this.millis;
    while (!done()) {
      if (this.millis - began > 600_000) throw new Error(`it never got there; the page says "${this.view.message}"`);
      await this.step();
    }
    return (this.millis - began) / 1000;
  }

  untilIdle() {
    return this.until(() => this.view.idle);
  }

  /** With limits it starts an autoplay. */
  async bet(limits) {
    const unlimited = { loss: Number.POSITIVE_INFINITY, win: Number.POSITIVE_INFINITY };
    this.view.order({ bet: this.view.selection.bet, limits: limits && { ...unlimited, ...limits } });
    await new Promise(setImmediate);
  }

  async play(limits) {
    await this.bet(limits);
    return this.untilIdle();
  }

  #createGame = () => {
    const scene = (name) => ({ draw: (moment) => void this.drawn.push({ name, ...moment }) });
    return {
      preview: (mode) => scene(`preview of ${mode.name}`),
      rehearse: (_, number) => {
        this.takes.push(number);
        return { ticks: 180, ...scene("take"), ...this.options.take };
      },
      rules: () => [],
      ...this.options.game,
    };
  };

  #environment() {
    const { server, network = server, localStorage, sessionStorage, secure = true } = this.options;
    const whileOpen = () => this.#closed && new Promise(() => {});
    return {
      localStorage,
      sessionStorage,
      fetch: (url, request) => network.fetch(url, request).finally(whileOpen),
      clock: new logic.Clock((frame) => {
        this.#frame = frame;
      }),
      timer: (millis, fire) => {
        const timer = { due: this.millis + millis, fire };
        this.#timers.add(timer);
        return () => this.#timers.delete(timer);
      },
      now: () => this.millis,
      randomToken: () => `token ${++tokens}`,
      hashes: secure ? hashes : undefined,
      onPresence: (listener) => this.#presenceListeners.push(listener),
    };
  }

  #run() {
    const { name, modes, sessionID, currency = "", link, create = this.#createGame, loadManifest } = this.options;
    const view = ({ performer, records }, proof) =>
      Object.assign(this, { performer, records, proof, game: performer.game }).view;
    const page = {
      query: new URLSearchParams(
        link ? `replay=true&currency=EUR&${new URLSearchParams(link)}` : { sessionID: sessionID ?? "", currency },
      ),
      serverAddress: "",
      screen: this.screen,
      loadManifest: loadManifest ?? (async () => ({ game: name, modes })),
      createGame: create,
      logFailure: (subject, error) => this.failures.push(Object.assign(error, { subject })),
      playView: view,
      replayView: view,
    };
    return logic.runShell(page, this.#environment());
  }
}
