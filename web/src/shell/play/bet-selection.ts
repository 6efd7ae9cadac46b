import type { Mode } from "../game";
import { times } from "../money";
import type { Account, Round } from "../server/protocol";
import { findMode } from "./modes";
import type { Preferences } from "./records";

/** `amount` is the bet, and `cost` what a round of the mode takes for it. */
export interface Bet {
  mode: Mode;
  amount: number;
  cost: number;
}

/** The mode and amount that the player has chosen, among those that the server offers. */
export class BetSelection {
  readonly levels: number[];
  readonly currency: string;
  private mode: Mode;
  private amount: number;

  /** It starts as the player left it, or at a round that is still in play. `modes` must not be empty. */
  constructor(
    readonly modes: Mode[],
    { config, balance }: Account,
    inPlay: Round | null,
    private readonly preferences: Preferences,
  ) {
    const { betLevels, defaultBetLevel } = config;
    const levels = new Set([...(betLevels ?? []), defaultBetLevel, inPlay?.amount ?? defaultBetLevel]);
    const kept = preferences.now;
    this.levels = [...levels].sort((a, b) => a - b);
    this.currency = balance.currency;
    this.amount = inPlay?.amount ?? (levels.has(kept.amount) ? kept.amount : defaultBetLevel);
    this.mode = findMode(modes, inPlay?.mode ?? kept.mode) ?? (modes[0] as Mode);
  }

  get bet(): Bet {
    const { mode, amount } = this;
    return { mode, amount, cost: times(amount, mode.cost) };
  }

  /** A mode that is not on offer is ignored. */
  chooseMode(name: string): void {
    this.mode = findMode(this.modes, name) ?? this.mode;
    this.preferences.change({ mode: this.mode.name });
  }

  chooseAmount(amount: number): void {
    this.amount = amount;
    this.preferences.change({ amount });
  }
}
