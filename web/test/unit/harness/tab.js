import { logic } from "./logic.js";
import { modes, StandInServer } from "./server.js";
import { RecordingView } from "./view.js";

const frameMillis = 50;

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

  /**
   * `game` and `take` replace parts of a game that works, whose takes last three seconds. `create` replaces all of it.
   * `link` is the address of a replay.
   */
  static async open(options = {}) {
    const tab = new Tab();
    const defaults = { name: "toy", modes, server: new StandInServer(), sessionID: "session" };
    tab.options = { ...defaults, localStorage: new MemoryStorage(), sessionStorage: new MemoryStorage(), ...options };
    tab.server = tab.options.server;
    tab.millis = options.millis ?? tab.millis;
    void tab.#run();
    await new Promise(setImmediate);
    return tab;
  }

  /** Returns the tab that takes this one's place. This one gets no more frames. */
  reload(changes = {}) {
    return Tab.open({ ...this.options, millis: this.millis + 1000, ...changes });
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
    const { server, localStorage, sessionStorage } = this.options;
    let seeds = 0;
    return {
      localStorage,
      sessionStorage,
      fetch: (url, request) => server.fetch(url, request),
      clock: new logic.Clock((frame) => {
        this.#frame = frame;
      }),
      timer: (millis, fire) => {
        const timer = { due: this.millis + millis, fire };
        this.#timers.add(timer);
        return () => this.#timers.delete(timer);
      },
      now: () => this.millis,
      randomSeed: () => `seed ${++seeds}`,
    };
  }

  /** Joins the parts as shell/page.ts does. */
  async #run() {
    const { name, modes, sessionID, link, create = this.#createGame } = this.options;
    const environment = this.#environment();
    const { game, startFailure } = await logic.GuardedGame.startOrStandIn(create, {}, environment.timer);
    game.onFailure((error) => this.failures.push(Object.assign(error, { subject: this.performer.subject })));
    const performer = new logic.Performer(game, environment.clock, environment.timer, this.screen);
    const records = logic.openRecords(name, environment);
    const server = new logic.Server("", environment);
    const wallet = new logic.Wallet(server, { sessionID, demoCurrency: "USD" }, records.demo);
    const fairness = new logic.FairnessClient(wallet, environment.randomSeed);
    const obstacle = logic.findObstacle({ game: name, modes }, startFailure);
    const parts = { environment, server, wallet, fairness, records, performer, view: this.view, modes, obstacle };
    Object.assign(this, { game, performer, records });
    await (link
      ? logic.replay(new URLSearchParams(link), { ...parts, currency: "EUR" })
      : new logic.RoundController(parts).run());
  }
}
