import { Store } from "../../kit/store";
import { Refusal, type Server } from "./api";

/** Money is whole millionths of the currency. */
export interface Balance {
  amount: number;
  currency: string;
}

export interface Round {
  betID?: number;
  roundID?: number;
  amount: number;
  payout?: number;
  payoutMultiplier?: number;
  costMultiplier?: number;
  active: boolean;
  mode: string;
  state: unknown[];
  /** Only from Downbeat's own server. */
  fair?: { clientSeed: string };
}

type Flag =
  | "socialCasino"
  | `disabled${"Fullscreen" | "Turbo" | "SuperTurbo" | "Autoplay" | "Slamstop" | "Spacebar" | "BuyFeature"}`
  | `display${"NetPosition" | "RTP" | "SessionTimer"}`;

/** `minimumRoundDuration` is in milliseconds. */
export type Jurisdiction = Partial<Record<Flag, boolean> & { minimumRoundDuration: number }>;

export interface Account {
  balance: Balance;
  config: {
    gameID?: string;
    betLevels?: number[];
    defaultBetLevel: number;
    betModes?: Record<string, { costMultiplier?: number }>;
    jurisdiction?: Jurisdiction;
    extraRoutes?: string[];
  };
  round: Round | null;
}

/** One player's session. */
export class Wallet {
  private readonly demo = new Store("sessionStorage", "downbeat.demo", { sessionID: "" });

  /** A player who comes with no session gets play money in `demoCurrency`, and keeps it over a reload. */
  constructor(
    readonly server: Server,
    private readonly givenSession: string | null,
    private readonly demoCurrency: string | null,
  ) {}

  get sessionID(): string {
    return this.givenSession || this.demo.now.sessionID;
  }

  get isDemo(): boolean {
    return !this.givenSession;
  }

  async authenticate(): Promise<Account> {
    try {
      if (this.sessionID) return await this.post("wallet/authenticate");
    } catch (error) {
      if (!(this.isDemo && error instanceof Refusal && error.code === "ERR_IS")) throw error;
    }
    const { sessionID } = await this.server.post<{ sessionID: string }>("demo/session", {
      currency: this.demoCurrency,
    });
    this.demo.change({ sessionID });
    return this.post("wallet/authenticate");
  }

  play(amount: number, mode: string): Promise<{ balance: Balance; round: Round }> {
    return this.post("wallet/play", { amount, mode });
  }

  /** Collects the open round's win, and returns the balance. */
  async endRound(): Promise<Balance> {
    const answer = await this.post<Balance | { balance: Balance }>("wallet/end-round").catch((error) => {
      // No round is open: the server has settled it by itself, or another tab has.
      if (error instanceof Refusal && error.code === "ERR_VAL")
        return this.post<{ balance: Balance }>("wallet/balance");
      throw error;
    });
    // The platform's own server is reported to answer with a bare balance.
    return "balance" in answer ? answer.balance : answer;
  }

  post<Answer>(route: string, body: object = {}): Promise<Answer> {
    return this.server.post(route, { sessionID: this.sessionID, ...body });
  }
}
