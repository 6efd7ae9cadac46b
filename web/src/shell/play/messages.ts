import type { Manifest } from "../manifest";
import type { Sum } from "../money";
import type { Doubt } from "../proof/receipt";
import { reasonOf } from "../scene/guard";
import type { Started } from "../scene/guarded-game";
import { Refusal, Unanswered } from "../server/api";
import type { ErrorBody } from "../server/protocol";

/** Something to tell the player. hud/sentences.ts has the words. */
export type Message =
  | { kind: PlainKind }
  | { kind: "notShown"; description: string }
  | { kind: "cannotStart"; reason: string }
  | { kind: "cannotReplay"; cause: Message }
  | { kind: "unproven"; doubt: Doubt }
  | { kind: "excluded"; until: string }
  /** `fits` is the largest bet that the limit still allows. `liftsAt` is when it will allow the refused one, if ever. */
  | { kind: "lossLimit"; fits: Sum; liftsAt: string | null };

export type PlainKind =
  | "unreachable"
  | "busy"
  | "maintenance"
  | "serverFault"
  | "walletDown"
  | "winDelayed"
  | "unexpected"
  | "wrongBooks"
  | "otherBooks"
  | "unknownBook"
  | "lowBalance"
  | "sessionEnded"
  | "accountLimit"
  | "wrongPlace"
  | "notFound"
  | "refused"
  | "newDemo"
  | "canRefill"
  | "betWaiting"
  | "betNotPlaced"
  | "betUnknown"
  | "foundOpen"
  | "roundLost"
  | "promiseBroken"
  | "autoplayStopped"
  | "autoplayCutOff"
  | "autoplayWon"
  | "autoplayLimit";

/** A reason why no bet can be taken. */
export class CannotPlay extends Error {
  constructor(readonly why: Message) {
    super(why.kind);
  }
}

/** Returns what is known from the start to bar all play, if anything. */
export function findObstacle({ game, modes }: Manifest, startFailure: Started["startFailure"]): Message | undefined {
  // A game may well fail on another game's books, and it is those that the player should hear of.
  if (game !== "" && modes.length === 0) return { kind: "wrongBooks" };
  if (!startFailure) return undefined;
  return { kind: "cannotStart", reason: reasonOf(startFailure.error) };
}

const refusals = new Map<string, PlainKind>([
  ["ERR_IPB", "lowBalance"],
  ["ERR_IS", "sessionEnded"],
  ["ERR_ATE", "sessionEnded"],
  ["ERR_GLE", "accountLimit"],
  ["ERR_LOC", "wrongPlace"],
  ["ERR_MAINTENANCE", "maintenance"],
  ["NOT_FOUND", "notFound"],
]);

/** Puts an error in the player's terms. The server's own text is never shown, as it may hold forbidden words. */
export function explain(error: unknown, currency = ""): Message {
  if (error instanceof CannotPlay) return error.why;
  if (error instanceof Unanswered) return { kind: "unreachable" };
  if (!(error instanceof Refusal)) return { kind: "unexpected" };
  if (error.status === 429) return { kind: "busy" };
  if (error.details.walletDown) return { kind: "walletDown" };
  if (error.details.outdated === "books") return { kind: "otherBooks" };
  const kind = refusals.get(error.code) ?? (error.status < 500 ? "refused" : "serverFault");
  return (kind === "accountLimit" && explainLimit(error.details, currency)) || { kind };
}

/** Only our own server says which limit it is. */
function explainLimit({ limit, largestBet = 0, liftsAt }: ErrorBody, currency: string): Message | undefined {
  if (limit === "loss") return { kind: "lossLimit", fits: { amount: largestBet, currency }, liftsAt: liftsAt ?? null };
  return limit === "exclusion" && liftsAt ? { kind: "excluded", until: liftsAt } : undefined;
}

/** The troubles that trying again may cure, with nothing for the player to do. */
export const transientKinds: Message["kind"][] = ["unreachable", "busy", "maintenance", "serverFault", "walletDown"];

export function isTransient({ kind }: Message): boolean {
  return transientKinds.includes(kind);
}
