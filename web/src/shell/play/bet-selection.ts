import type { ManifestMode } from "../manifest";
import { times } from "../money";
import type { Account, Round } from "../server/protocol";
import type { Wallet } from "../server/wallet";
import { findMode } from "./modes";
import type { Choice, Records } from "./records";

/** `amount` is the bet, and `cost` what a round of the mode takes for it. */
export interface Bet {
  mode: ManifestMode;
  amount: number;
  cost: number;
}

/** The mode and amount that the player has chosen, among those that the server offers. */
export class BetSelection {
  readonly levels: number[];
  readonly currency: string;
  /** Is told when the player chooses. */
  onChange = () => {};
  private readonly owner: string;
  private mode: ManifestMode;
  private amount: number;

  /** It starts at `start`, such as a round in play, or else as this player left it. `modes` must not be empty. */
  constructor(
    readonly modes: ManifestMode[],
    { config, balance }: Account,
    start: Choice | Round | undefined,
    wallet: Wallet,
    private readonly records: Pick<Records, "preferences" | "choices">,
  ) {
    const { betLevels = [], minBet, maxBet, defaultBetLevel } = config;
    const levels = new Set([...(betLevels ?? []), minBet, maxBet, defaultBetLevel, start?.amount]);
    this.levels = [...levels].filter((level): level is number => Boolean(level)).sort((a, b) => a - b);
    this.currency = balance.currency;
    this.owner = `${wallet.playerKey} ${balance.currency}`;

    const kept = start ?? records.choices.get(this.owner) ?? this.firstChoice(wallet.isOwnDemo);
    this.amount = this.levels.includes(kept.amount) ? kept.amount : defaultBetLevel;
    this.mode = findMode(modes, kept.mode) ?? (modes[0] as ManifestMode);
  }

  get bet(): Bet {
    const { mode, amount } = this;
    return { mode, amount, cost: times(amount, mode.cost) };
  }

  get choice(): Choice {
    return { mode: this.mode.name, amount: this.amount };
  }

  /** What the cheapest round costs. */
  get leastCost(): number {
    return times(this.levels[0] ?? 0, this.cheapest);
  }

  /** A mode that is not on offer is ignored. */
  chooseMode(name: string): void {
    this.mode = findMode(this.modes, name) ?? this.mode;
    this.records.preferences.change({ mode: this.mode.name });
    this.keep();
  }

  chooseAmount(amount: number): void {
    this.amount = amount;
    this.keep();
  }

  private keep(): void {
    this.records.choices.set(this.owner, this.choice);
    this.onChange();
  }

  private get cheapest(): number {
    return Math.min(...this.modes.map(({ cost }) => cost));
  }

  /** A new player gets the mode last chosen in this browser, unless it would raise what they spend. */
  private firstChoice(isOwnDemo: boolean): Choice {
    const { mode, amount } = this.records.preferences.now;
    if (isOwnDemo) return { mode, amount };
    return { mode: findMode(this.modes, mode)?.cost === this.cheapest ? mode : "", amount: 0 };
  }
}
