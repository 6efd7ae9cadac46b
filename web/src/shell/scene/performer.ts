import type { Clock } from "../../kit/clock";
import { type Timer, withTimeout } from "../../kit/timer";
import type { Mode, Take } from "../game";
import type { Sum } from "../money";
import type { GuardedGame } from "./guarded-game";
import { ScenePlayer, type Screen, ticksPerSecond } from "./scene-player";

/** One showing of a round. */
export interface Viewing {
  /** The number of the first take to try. */
  take: bigint;
  bet: Sum;
  /** What the round pays, in hundredths of the bet. */
  payout: number;
  /** The round's id in its book, if the server tells it. */
  id: number | string | undefined;
  /** The page has frozen over this round, so it is not to be performed. */
  froze?: boolean;
  fromTick?: number;
  /** Is told of each tick from which a reload should resume. */
  onCheckpoint?(tick: number): void;
}

/** What a game has to say of a round. Either part may be empty. */
export interface Telling {
  description: string;
  factors: number[];
}

/** A take that keeps its own time is given up after twice its length and this much more. */
const graceSeconds = 10;
/** A take with a fault gives way to the next number. All of a round's takes share the one time limit. */
const mostTakes = 3;
const rehearsalMillis = 10_000;

/** Shows a game's previews and rounds to a player. Whatever the game does, every performance ends. */
export class Performer {
  /** Set by `skip`, until whoever shows the next thing clears it. */
  skipped = false;
  /** What is being shown, as the flags with which the command `perform` repeats it. */
  subject = "";
  /** Returns the bet that the player has chosen, once there is one. */
  chosenBet: () => Sum | undefined = () => undefined;
  readonly player: ScenePlayer;
  private roundBet: Sum | undefined;
  private mode: Mode | undefined;
  /** From the start of a performance until `rest`. */
  private inRound = false;
  /** What is on the screen, or was until it failed, is not the preview. */
  private previewDue = false;
  /** The last take gave a payout that was not its round's. */
  private misread = false;
  private wasLost = false;

  constructor(
    readonly game: GuardedGame,
    private readonly clock: Clock,
    private readonly timer: Timer,
    private readonly screen: Screen,
  ) {
    this.player = new ScenePlayer(clock, screen, game.fail);
    clock.onFrame(() => {
      this.watchScreen();
      this.recover();
    });
  }

  /** What a game's wins are multiples of. A take that rests on the screen keeps its own, whatever is chosen next. */
  get bet(): Sum | undefined {
    return this.inRound || this.player.drawingTake ? this.roundBet : this.chosenBet();
  }

  preview(mode: Mode): void {
    this.subject = `--mode ${mode.name}`;
    this.mode = mode;
    this.previewDue = false;
    this.player.show(this.game.preview(mode));
  }

  /** Shows a mode's preview, unless the present scene is of that mode already. */
  keepTo(mode: Mode): void {
    if (mode.name !== this.mode?.name) this.preview(mode);
  }

  /** Resolves to whether the round was shown to its end. If not, the picture is hidden until `rest`. It never rejects. */
  async perform(events: unknown[], mode: Mode | undefined, viewing: Viewing): Promise<boolean> {
    this.skipped = this.misread = false;
    this.inRound = true;
    this.roundBet = viewing.bet;
    this.subject = flagsOf(mode, viewing.id, viewing.take);
    try {
      if (!mode) throw new Error("The round's mode is not one of this game's.");
      if (viewing.froze) throw new Error("The page froze before this round was settled.");
      this.preview(mode); // so that the last round's ending is not on show while this one is rehearsed
      const take = await this.rehearse(events, mode, viewing);
      this.misread = take.payout !== undefined && take.payout !== viewing.payout;
      if (this.misread) throw new Error(`The take's payout is ${take.payout}, and the round's is ${viewing.payout}.`);
      await this.play(take, viewing);
    } catch (error) {
      this.withhold();
      this.game.fail(error);
    }
    this.previewDue = true;
    return this.player.ended;
  }

  /** Returns the game's account of the round just performed. A game that has misread it would get that wrong too. */
  describe(events: unknown[], mode: Mode | undefined): Telling {
    if (this.misread) return { description: "", factors: [] };
    return { description: this.game.describe(events, mode), factors: this.game.factors(events, mode) };
  }

  /** Hides the picture for a round that will not be performed. Even a preview might pass for its ending. */
  withhold(): void {
    this.inRound = this.previewDue = true;
    this.player.show(undefined);
  }

  /** Goes straight to the end of the take. */
  skip(): void {
    this.skipped = true;
    if (!this.player.ended) this.player.seek(Number.POSITIVE_INFINITY);
  }

  /** Notes that a round's result has been told. */
  rest(): void {
    this.inRound = false;
    this.recover();
  }

  /** A loss between two takes must stop autoplay too. */
  private watchScreen(): void {
    const { lost } = this.screen;
    if (lost && !this.wasLost) this.game.fail(new Error("The picture was lost."));
    this.wasLost = lost;
  }

  /** Puts the preview in the place of a take that has failed. A preview that fails is left off. */
  private recover(): void {
    if (this.mode && this.previewDue && !this.inRound && this.player.showing === "nothing") this.preview(this.mode);
  }

  /** Returns the first take with no fault. A reload tries the same numbers, and so finds the same take. */
  private rehearse(events: unknown[], mode: Mode, { take: first, id }: Viewing): Promise<Take> {
    let givenUp = false;
    const tryTakes = async () => {
      for (let tried = 0; ; tried++) {
        const number = BigInt.asUintN(64, first + BigInt(tried));
        this.subject = flagsOf(mode, id, number);
        const take = await this.game.rehearse(events, number, mode);
        if (!take.fault) return take;
        const fault = new Error(`The take has a fault: ${take.fault}`);
        if (givenUp || tried + 1 === mostTakes) throw fault;
        console.warn(`${this.subject}:`, fault); // the player loses nothing by it, so autoplay goes on
      }
    };
    return withTimeout(this.timer, rehearsalMillis, "The rehearsal", tryTakes()).finally(() => {
      givenUp = true;
    });
  }

  private async play(take: Take, { fromTick = 0, onCheckpoint }: Viewing): Promise<void> {
    const { player } = this;
    const checkpoints = checkpointsOf(take).filter((tick) => tick > fromTick);
    let secondsLeft = (2 * take.ticks) / ticksPerSecond + graceSeconds;
    player.play(take);
    if (this.skipped) this.skip();
    else if (fromTick > 0) player.seek(fromTick);

    await this.clock.until((seconds) => {
      if (player.showing !== "take") return true; // it has failed, and that has been reported
      if (this.screen.lost) throw new Error("The take cannot be shown with no picture.");
      const tick = Math.ceil(player.tick);
      const passed = checkpoints.splice(0, checkpoints.findLastIndex((checkpoint) => checkpoint <= tick) + 1);
      if (passed.length > 0 || player.ended) onCheckpoint?.(tick);
      secondsLeft -= seconds * player.speed;
      if (secondsLeft < 0) throw new Error(`The take has not ended: it is at tick ${tick} of ${take.ticks}.`);
      return player.ended;
    });
  }
}

function flagsOf(mode: Mode | undefined, id: Viewing["id"], take: bigint): string {
  return [mode && `--mode ${mode.name}`, id !== undefined && `--id ${id}`, `--take ${take}`].filter(Boolean).join(" ");
}

/** A take's marks and each of its whole seconds, in order. */
function checkpointsOf({ ticks, marks = [] }: Take): number[] {
  const seconds = Array.from({ length: Math.ceil(ticks / ticksPerSecond) }, (_, second) => second * ticksPerSecond);
  return [...seconds, ...marks.map(({ tick }) => tick).filter(Number.isFinite)].sort((a, b) => a - b);
}
