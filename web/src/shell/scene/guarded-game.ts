import { titleOf } from "../../kit/format";
import { type Timer, withTimeout } from "../../kit/timer";
import type { CreateGame, Game, Mode, ModeChoice, RulesImage, RulesSection, Scene, Shell, Take } from "../game";
import { type FailureListener, guard } from "./guard";
import { ticksPerSecond } from "./scene-player";

/** Long enough to fetch a few megabytes on a poor connection. */
const startMillis = 60_000;
const mostTicks = 30 * 60 * ticksPerSecond;

export interface Started {
  game: GuardedGame;
  startFailure?: { error: unknown };
}

/** A game whose answers have been checked. Only `start` and `rehearse` can fail; the rest tell the listeners. */
export class GuardedGame {
  readonly startLabel: string;
  readonly roundName: string;
  readonly keepBanner: boolean;
  readonly hasPicker: boolean;
  private readonly listeners: FailureListener[] = [];

  private constructor(private readonly game: Game) {
    this.startLabel = String(game.startLabel || "Play");
    this.roundName = String(game.roundName || "round");
    this.keepBanner = Boolean(game.keepBanner);
    this.hasPicker = Boolean(game.picker);
  }

  static async start(create: CreateGame, shell: Shell, timer: Timer): Promise<GuardedGame> {
    const game = await withTimeout(timer, startMillis, "Loading", create(shell));
    for (const hook of ["preview", "rehearse", "rules"] as const) {
      if (typeof game?.[hook] !== "function") throw new Error(`It has no ${hook} function.`);
    }
    return new GuardedGame(game);
  }

  /** Never rejects, since a player may have a round to collect. A game that cannot start gets a stand-in that shows nothing. */
  static async startOrStandIn(create: CreateGame, shell: Shell, timer: Timer): Promise<Started> {
    try {
      return { game: await GuardedGame.start(create, shell, timer) };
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
    const scene = guard(() => this.game.preview(mode), this.fail);
    if (typeof scene?.draw === "function") return scene;
    this.fail(new Error(`There is no preview of ${mode.name} to draw.`));
    return undefined;
  }

  /** It leaves a take's `fault`, and the time limit, to the caller. */
  async rehearse(events: unknown[], number: bigint, mode: Mode): Promise<Take> {
    // A copy, since the events are also kept for resuming.
    const take = await this.game.rehearse(structuredClone(events), number, mode);
    checkTake(take);
    return take;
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

  modeTitle(mode: Mode): string {
    const title = guard(() => this.game.modeTitle?.(mode), this.fail);
    return typeof title === "string" ? title : titleOf(mode.name);
  }

  /** Reports whether the game has shown the choice. */
  picker(choice: ModeChoice): boolean {
    return this.hasPicker && this.succeeds(() => this.game.picker?.(choice));
  }

  /** Reports whether the game has marked the win. */
  celebrate(size: number, seconds: number): boolean {
    return Boolean(this.game.celebrate) && this.succeeds(() => this.game.celebrate?.(size, seconds));
  }

  private succeeds(call: () => void): boolean {
    let failed = false;
    guard(call, (error) => {
      failed = true;
      this.fail(error);
    });
    return !failed;
  }
}

/** Throws if a take cannot be played. */
export function checkTake(take: Take): void {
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
