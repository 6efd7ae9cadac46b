import { type Content, make, setText } from "../../kit/dom";
import { inHundredths, multiplier } from "../../kit/format";
import { sentence } from "../hud/sentences";
import { explain } from "../play/messages";
import { type DrawFault, findFault, sha256 } from "../server/draw";
import type { FairnessClient } from "../server/fairness";
import type { PastRound, Seeds } from "../server/protocol";
import { button, definitions, openPanel, paragraph, section } from "./panel";
import { roundList } from "./rounds";

const longestSeed = 64;
const code = (text: string) => make("code", {}, text);

export function openFairness(fairness: FairnessClient, roundName: string): void {
  const present = make("div");
  const past = make("div");
  const outcome = make("p", { role: "status" });
  const field = make("input", { value: fairness.randomSeed(), autocomplete: "off", spellcheck: false });
  let promised = "";
  let promisedNext = "";

  const show = ({ serverSeedHash, nextServerSeedHash, clientSeed, nonce }: Seeds) => {
    promised = serverSeedHash;
    promisedNext = nextServerSeedHash;
    present.replaceChildren(
      definitions([
        ["Server seed's hash", code(serverSeedHash)],
        ["Next one's hash", code(nextServerSeedHash)],
        ["Your seed", code(clientSeed)],
        ["Rounds with this pair", String(nonce)],
      ]),
    );
    past.replaceChildren(
      roundList(fairness, ["Round", "Multiplier", "Draw"], (round) => describe(fairness, round, roundName)),
    );
  };
  const complain = (error: unknown) => setText(outcome, sentence(explain(error)));
  const rotate = async () => {
    const length = [...field.value].length;
    if (length < 1 || length > longestSeed)
      return setText(outcome, `A seed has 1 to ${longestSeed} characters, and this has ${length}.`);
    const { revealed, ...seeds } = await fairness.rotate(field.value);
    const kept = !isSecureContext || (await sha256(revealed.serverSeed)) === promised;
    outcome.replaceChildren(
      "The old server seed was ",
      code(revealed.serverSeed),
      kept ? "." : ". It does not have the hash that was shown!",
      seeds.serverSeedHash === promisedNext
        ? ""
        : " The new one is not the one that was shown next, so change seeds again.",
    );
    field.value = fairness.randomSeed();
    show(seeds);
  };
  const change = button("Change seeds", () => rotate().catch(complain), "primary");
  field.onkeydown = ({ key }) => void (key === "Enter" && change.click());

  fairness.seeds().then(show, complain);
  void openPanel(
    "Fairness",
    "wide",
    paragraph(
      "Each round is drawn from a book of results by two seeds: the server's, which it fixes beforehand by showing its hash, ",
      "and yours. Changing seeds reveals the server's, and this page can then repeat every draw that it made.",
    ),
    section("Present seeds", present),
    section(
      "New seeds",
      make("div", { className: "row" }, make("label", { className: "field" }, "Your next seed", field), change),
      outcome,
    ),
    section("Past draws", past),
  );
}

function describe(fairness: FairnessClient, round: PastRound, roundName: string): Content[] {
  const { serverSeed, serverSeedHash, clientSeed, nonce, bookID, bookDigest } = round.fair;
  const verdict = make("div", { role: "status", className: "verdict" });
  const check = async () => {
    setText(verdict, "Checking…");
    const fault = await findFault(fairness, round);
    const inputs = definitions([
      ["Server seed", code(serverSeed ?? "")],
      ["Its hash", code(serverSeedHash)],
      ["Your seed", code(clientSeed)],
      ["Nonce", String(nonce)],
      ["Book", code(bookDigest)],
    ]);
    const words = fault
      ? `Failed. ${accusation(fault, bookID, roundName)}`
      : `Verified: these draw ${roundName} ${bookID}.`;
    verdict.replaceChildren(make("b", { className: fault ? "fault" : "sound" }, words), inputs);
  };
  if (!serverSeed) verdict.append("Change seeds to check it");
  else if (!isSecureContext) verdict.append("Browsers can check only over HTTPS");
  else verdict.append(button("Check", () => check().catch((error) => setText(verdict, sentence(explain(error))))));
  return [String(round.roundID), multiplier(inHundredths(round.payoutMultiplier)), verdict];
}

function accusation(fault: DrawFault, bookID: number, roundName: string): string {
  switch (fault.kind) {
    case "seed":
      return "The server seed does not have the hash that was promised.";
    case "book":
      return "The book does not have the digest that was promised.";
    case "round":
      return `The seeds draw ${roundName} ${fault.drawn}, not ${bookID}.`;
    case "win":
      return `The book gives this ${roundName} another win.`;
  }
}
