import { type Timer, withTimeout } from "../../kit/timer";
import type { Game, Mode, ModeChoice, RulesImage, RulesSection, Scene, Take } from "../game";
import { modeName } from "../text";
import { type FailureListener, guard } from "./guard";
import { ticksPerSecond } from "./scene-player";

/** Long enough to fetch a game of 1.5 MB at 80 kbit/s. */
export const startMillis = 180_000;
const mostTicks = 30 * 60 * ticksPerSecond;
/** More would not fit a line of the bar. */
const mostFactors = 4;

export interface Started {
  game: GuardedGame;
  startFailure?: { error: unknown };
}

/** A game whose answers have been checked. Only `rehearse` can fail; the rest tell the listeners. */
export class GuardedGame {
  readonly keepBanner: boolean;
  readonly hasPicker: boolean;
  private readonly listeners: FailureListener[] = [];

  private constructor(private readonly game: Game) {
    this.keepBanner = Boolean(game.keepBanner);
    this.hasPicker = Boolean(game.picker);
  }

  /** Never rejects, since a player may have a round to collect. A game that cannot start gets a stand-in that shows nothing. */
  static async startOrStandIn(create: () => Game | Promise<Game>, timer: Timer): Promise<Started> {
    try {
      const game = await withTimeout(timer, startMillis, "Loading", create());
      for (const hook of ["preview", "rehearse", "rules"] as const) {
        if (typeof game?.[hook] !== "function") throw new Error(`It has no ${hook} function.`);
      }
      return { game: new GuardedGame(game) };
    } catch (error) {
      const fail = () => {
        throw error;
      };
      const game = new GuardedGame({ preview: fail, rehearse: fail, rules: fail });
      return { game, startFailure: { error } };
    }
  }

  onFailure(listener: FailureListener): void {
    this.listeners.push(listener);
  }

  /** Tells the listeners of a failure. */
  readonly fail: FailureListener = (error) => {
    for (const listener of this.listeners) listener(error);
  };

  preview(mode: Mode): Scene | undefined {
    return guard(() => {
      const scene = this.game.preview(mode);
      if (typeof scene?.draw === "function") return scene;
      if (scene instanceof Promise) scene.catch(this.fail);
      throw new Error(`The preview of ${mode.name} has no draw function.`);
    }, this.fail);
  }

  rehearse(events: unknown[], number: bigint, mode: Mode): Promise<Take> {
    return rehearseChecked(events, (copy) => this.game.rehearse(copy, number, mode));
  }

  rules(modes: Mode[]): RulesSection[] | undefined {
    const sections = guard(() => this.game.rules([...modes]), this.fail);
    return sections && guard(() => sections.map(copySection), this.fail);
  }

  /** Returns a round's result as a whole sentence, or "" if the game has no words for it. */
  describe(events: unknown[], mode: Mode | undefined): string {
    const given = mode && guard(() => this.game.describe?.(structuredClone(events), mode), this.fail);
    const text = typeof given === "string" ? given.trim() : "";
    return text === "" || /[.!?…]$/.test(text) ? text : `${text}.`;
  }

  /** Returns the game's factors of a round's multiplier, unchecked but for being whole numbers, or none. */
  factors(events: unknown[], mode: Mode | undefined): number[] {
    const given = mode && guard(() => this.game.factors?.(structuredClone(events), mode), this.fail);
    const factors = Array.isArray(given) ? [...given] : [];
    return factors.length <= mostFactors && factors.every((each) => Number.isSafeInteger(each) && each >= 0)
      ? factors
      : [];
  }

  modeTitle(mode: Mode): string {
    const title = guard(() => this.game.modeTitle?.(mode), this.fail);
    return typeof title === "string" ? title : modeName(mode.name);
  }

  /** Calls `instead` if the game has no picker or it fails, which an async one may do later. */
  picker(choice: ModeChoice, instead: () => void): void {
    if (this.hasPicker) this.attempt(() => this.game.picker?.(choice), instead);
    else instead();
  }

  /** Calls `instead` as `picker` does. */
  celebrate(size: number, seconds: number, instead: () => void): void {
    this.attempt(() => (this.game.celebrate ? this.game.celebrate(size, seconds) : instead()), instead);
  }

  private attempt(call: () => void, instead: () => void): void {
    guard(call, (error) => {
      this.fail(error);
      instead();
    });
  }
}

/**
 * Has a copy of the events rehearsed, since they are kept for other takes, and rejects if the take cannot be played.
 * It leaves the take's `fault`, and the time limit, to the caller.
 */
export async function rehearseChecked<Made extends Take>(
  events: unknown[],
  rehearse: (copy: unknown[]) => Made | Promise<Made>,
): Promise<Made> {
  const take = await rehearse(structuredClone(events));
  checkTake(take);
  return take;
}

function checkTake(take: Take): void {
  if (typeof take?.draw !== "function") throw new Error("The take has no draw function.");
  if (!Number.isFinite(take.ticks) || take.ticks < 0 || take.ticks > mostTicks) {
    throw new Error(`The take has ${take.ticks} ticks, and must have 0 to ${mostTicks}.`);
  }
  if (take.advance && !take.seek) throw new Error("A take with advance must have seek too.");
}

/** Reads the whole of a section, so that one of the wrong shape throws here. */
function copySection({
  title,
  paragraphs = [],
  table,
  terms = [],
  notes = [],
  listsModes,
}: RulesSection): RulesSection {
  const texts = (list: string[]) => list.map(String);
  return {
    title: String(title),
    paragraphs: texts(paragraphs),
    ...(table && { table: { headings: texts(table.headings), rows: table.rows.map((row) => row.map(copyCell)) } }),
    terms: terms.map(([term, meaning]) => [copyCell(term), String(meaning)]),
    notes: texts(notes),
    listsModes: Boolean(listsModes),
  };
}

function copyCell(cell: string | RulesImage): string | RulesImage {
  if (typeof cell !== "object" || cell === null) return String(cell);
  const { image, alt } = cell;
  if (typeof image !== "string" || typeof alt !== "string")
    throw new Error("A picture in the rules needs image and alt.");
  return { image, alt };
}
