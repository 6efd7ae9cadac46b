import { inHundredths } from "../../kit/format";
import type { Environment } from "../environment";
import type { Mode } from "../game";
import { times, unit } from "../money";
import type { Performer } from "../scene/performer";
import { readTakeNumber } from "../scene/take-number";
import type { Server } from "../server/api";
import type { Recording } from "../server/protocol";
import { CannotPlay, explain } from "./messages";
import { findMode } from "./modes";
import { explained } from "./result";
import type { ReplayView } from "./view";

export interface ReplayParts {
  environment: Environment;
  server: Server;
  performer: Performer;
  view: ReplayView;
  /** The manifest's. */
  modes: Mode[];
  currency: string;
}

/** Shows the round that a link names, as often as asked. It has no session, and no way into betting. */
export async function replay(link: URLSearchParams, parts: ReplayParts): Promise<never> {
  const { environment, performer, view, modes, currency } = parts;
  const given = link.get("amount") ?? "";
  const amount = /^[1-9]\d{0,14}$/.test(given) ? Number(given) : unit;
  const bet = { amount, currency };
  performer.chosenBet = () => bet;
  const pinned = readTakeNumber(link.get("take") ?? "");
  const mode = findMode(modes, link.get("mode") ?? "");
  if (mode) performer.preview(mode);

  const { state, payoutMultiplier, costMultiplier } = await fetchRecording(link, parts);
  const hundredths = inHundredths(payoutMultiplier);
  const costHundredths = inHundredths(costMultiplier);
  const result = { amount, cost: times(amount, costHundredths), payout: times(amount, hundredths), hundredths };
  view.say();
  view.showBet(amount, costHundredths);

  for (;;) {
    await view.nextPress();
    view.say();
    view.beginRound("present");
    const take = pinned ?? BigInt(environment.now());
    const viewing = { take, bet, payout: hundredths, id: link.get("event") ?? undefined };
    const shown = await performer.perform(state, mode, viewing);
    const telling = performer.describe(state, mode);
    if (!shown) view.say({ kind: "notShown", description: telling.description });
    await view.showResult(explained(result, telling));
    view.endRound();
    performer.rest();
  }
}

async function fetchRecording(link: URLSearchParams, { server, view }: ReplayParts): Promise<Recording> {
  const part = (key: string) => link.get(key) ?? "";
  for (;;) {
    try {
      const recording = await server.recording(part("game"), part("version"), part("mode"), part("event"));
      if (!isOfVersion(recording, part("version"))) throw new CannotPlay({ kind: "unknownBook" });
      return recording;
    } catch (error) {
      await view.ask({ kind: "cannotReplay", cause: explain(error) });
    }
  }
}

/** The platform's versions are small numbers. One this long is a digest, even if it has been cut or mistyped. */
const shortestDigest = 16;

/** A server takes a version that it does not know for its present books, in which the same id is another round. */
function isOfVersion({ bookDigest }: Recording, version: string): boolean {
  const [digest = ""] = version.trim().toLowerCase().split("-");
  return digest.length < shortestDigest || digest === bookDigest;
}
