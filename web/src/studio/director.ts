import { realTimer, withTimeout } from "../kit/timer";
import type { StudioExtension, StudioTake } from "../shell/game";
import { rehearseChecked } from "../shell/scene/guarded-game";
import type { Address } from "./address";
import { complain, say } from "./layout";
import { showSheet } from "./sheet";
import type { Script } from "./source";
import type { Takes } from "./takes";
import type { Transport } from "./transport";

/** Longer than a player's page waits, so that a rehearsal with a limit of its own can say what went wrong. */
const patienceMillis = 60_000;

/** Has the chosen take of the chosen round rehearsed, and shows it. If that fails, the take before it stays. */
export class Director {
  private chosen: Script | undefined;
  private shown: { script: Script; number: bigint } | undefined;
  /** Counts rehearsals, so that a slow one cannot replace a later one. */
  private rehearsals = 0;

  constructor(
    private readonly game: StudioExtension,
    private readonly takes: Takes,
    private readonly transport: Transport,
    private readonly address: Address,
  ) {
    takes.onChoice = () => this.chosen && void this.stage(this.chosen, transport.tick);
    address.follow(() => this.describe());
    takes.onPin = () => address.update();
    transport.onRest = () => address.updateSoon();
  }

  /** The first round gets the take and the tick of the page's address. */
  choose(script: Script): Promise<void> {
    const isFirst = this.chosen === undefined;
    this.chosen = script;
    if (!isFirst) this.takes.renew();
    return this.stage(script, isFirst ? Math.floor(Number(this.address.given("tick"))) || 0 : 0);
  }

  private async stage(script: Script, tick: number): Promise<void> {
    const rehearsal = ++this.rehearsals;
    const { number } = this.takes;
    try {
      const take = await this.rehearse(script, number);
      if (rehearsal !== this.rehearsals) return;
      showSheet(take, script, number, (mark) => this.transport.goTo(mark));
      say("");
      this.transport.load(take, tick);
      this.shown = { script, number };
      this.address.update();
    } catch (error) {
      if (rehearsal === this.rehearsals) complain(script.name, error);
    }
  }

  private rehearse({ events, mode, text }: Script, number: bigint): Promise<StudioTake> {
    const rehearsal = rehearseChecked(events, (copy) => this.game.rehearse(copy, number, mode, text));
    return withTimeout(realTimer, patienceMillis, "The rehearsal", rehearsal);
  }

  /** Returns the address's keys for what is on the screen. */
  private describe(): Record<string, string> | undefined {
    if (!this.shown) return undefined;
    const { script, number } = this.shown;
    const { tick } = this.transport;
    return {
      mode: script.mode.name,
      ...(script.place ? { books: script.place.digest, id: script.place.id } : { file: script.name }),
      take: String(number),
      ...(this.takes.pinned ? {} : { pin: "false" }),
      ...(tick === 0 ? {} : { tick: String(tick) }),
    };
  }
}
