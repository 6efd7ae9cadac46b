// The server's messages, from openapi.yaml. What other servers leave out is made optional here.
import type { components, paths } from "./openapi.gen";

type Schemas = components["schemas"];
type JsonOf<Message> = Message extends { content: { "application/json": infer Body } } ? Body : never;
/** Makes all but some keys optional. */
type Only<Shape, Kept extends keyof Shape> = Pick<Shape, Kept> & Partial<Shape>;

/** Money is whole millionths of the currency. */
export type Balance = Schemas["Balance"];
export type Book = Schemas["Book"];
export type Seeds = Schemas["Seeds"];
export type ErrorBody = Partial<JsonOf<components["responses"]["Error"]>>;
export type Jurisdiction = Partial<Schemas["Config"]["jurisdiction"]>;

export type Config = Only<Omit<Schemas["Config"], "betModes" | "jurisdiction">, "defaultBetLevel"> & {
  betModes?: Record<string, Partial<Schemas["Config"]["betModes"][string]>>;
  jurisdiction?: Jurisdiction;
};

/** A round as `play` and `authenticate` give it. */
export type Round = Only<Required<Schemas["Round"]>, "amount" | "active" | "mode" | "state">;

/** A round of the history. Our older servers leave out `bookVersion`. */
export type PastRound = Omit<Schemas["Round"], "fair"> & {
  fair: Only<Schemas["Round"]["fair"], Exclude<keyof Schemas["Round"]["fair"], "bookVersion">>;
};

export type HistoryPage = Answer<"/player/history">;

/** A round of the book, with no bet on it. Its multipliers are plain numbers, such as 4.8. */
export type Recording = Only<
  JsonOf<paths["/bet/replay/{game}/{version}/{mode}/{event}"]["get"]["responses"][200]>,
  "payoutMultiplier" | "costMultiplier" | "state"
>;

/** A round, and the balance just after its bet. */
export interface Placed {
  balance: Balance;
  round: Round;
}

export interface Account {
  balance: Balance;
  config: Config;
  round?: Round | null;
}

/** The answers in which other servers differ from ours, or which the generator cannot express. */
interface AdjustedAnswers {
  "/wallet/authenticate": Account;
  "/wallet/play": Placed;
  "/bet/cancel": Placed | { round: null };
  /** The platform's own server is reported to answer with a bare balance. */
  "/wallet/end-round": Balance | { balance: Balance };
  "/fair/rotate": Required<Seeds>;
}

export type PostRoute = { [Route in keyof paths]: paths[Route] extends { post: object } ? Route : never }[keyof paths];

export type Request<Route extends PostRoute> = JsonOf<paths[Route]["post"]["requestBody"]>;

export type Answer<Route extends PostRoute> = Route extends keyof AdjustedAnswers
  ? AdjustedAnswers[Route]
  : JsonOf<paths[Route]["post"]["responses"][200]>;
