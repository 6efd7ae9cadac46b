import { make, setText } from "../../kit/dom";
import { auditSentence, sentence, verdictSentence } from "../hud/sentences";
import { explain } from "../play/messages";
import type { Proof } from "../proof/proof";
import type { Rotation } from "../proof/seed-keeper";
import { Refusal } from "../server/api";
import type { Seeds } from "../server/protocol";
import { richText, text } from "../text";
import { button, code, definitions, paragraph, section } from "./panel";

const longestSeed = 64;

/** The part of the history that shows the present seeds, and changes them. */
export class SeedsSection {
  readonly element: HTMLElement;
  /** The server seeds that have been revealed here, by their hashes. */
  readonly revealed = new Map<string, string>();
  private readonly present = make("div");
  private readonly outcome = make("div", { role: "status" });
  private readonly field = make("input", { autocomplete: "off", spellcheck: false });
  private shown: Seeds | undefined;
  private changing: Promise<void> | undefined;

  /** `onNews` is told when a pair may have ended, and only the history has its seed. */
  constructor(
    private readonly proof: Proof,
    private readonly onNews: () => void,
  ) {
    const change = button(text("seeds.change"), () => this.change(), "primary");
    this.field.onkeydown = ({ key }) => void (key === "Enter" && change.click());
    this.field.value = proof.randomSeed();
    const chooser = make("label", { className: "field" }, text("seeds.yourNext"), this.field);
    const row = make("div", { className: "row" }, chooser, change);
    this.element = section(text("seeds.title"), paragraph(text("seeds.about")), this.present, row, this.outcome);
    this.refresh().catch((error) => this.complain(error));
  }

  /** A second press while the first is under way joins it. */
  change(): Promise<void> {
    this.changing ??= this.rotate()
      .catch((error) => this.complain(error))
      .finally(() => {
        this.changing = undefined;
      });
    return this.changing;
  }

  private async refresh(): Promise<Seeds> {
    return this.show(await this.proof.seeds.refresh());
  }

  private show(seeds: Seeds): Seeds {
    // A seed that the server has seen is good for the next hash that it was sent with, and for no other.
    if (this.shown && this.shown.nextServerSeedHash !== seeds.nextServerSeedHash)
      this.field.value = this.proof.randomSeed();
    this.shown = seeds;
    this.present.replaceChildren(
      definitions([
        [text("seeds.hash"), code(seeds.serverSeedHash)],
        [text("seeds.nextHash"), code(seeds.nextServerSeedHash)],
        [text("seeds.yours"), code(seeds.clientSeed)],
        [text("seeds.rounds"), String(seeds.nonce)],
      ]),
    );
    return seeds;
  }

  private async rotate(): Promise<void> {
    const clientSeed = this.field.value.toWellFormed(); // as the server will store it
    const length = [...clientSeed].length;
    if (length < 1 || length > longestSeed) {
      this.tell(text("seeds.badLength", { most: longestSeed, length }));
      return;
    }
    const shown = this.shown ?? (await this.refresh());
    let rotation: Rotation;
    try {
      rotation = await this.proof.seeds.change(shown, clientSeed);
    } catch (error) {
      await this.refresh();
      this.onNews();
      if (!(error instanceof Refusal && error.details.outdated)) throw error;
      this.tell(text("seeds.overtaken"));
      return;
    }
    this.show(rotation.seeds);
    await this.report(rotation);
  }

  private async report({ ended, broken }: Rotation): Promise<void> {
    this.tell(broken ? verdictSentence({ kind: "failed", fault: "pair" }) : text("seeds.changed"));
    if (ended?.serverSeed) {
      this.revealed.set(ended.serverSeedHash, ended.serverSeed);
      this.outcome.append(paragraph(...richText("seeds.revealed", { seed: code(ended.serverSeed) })));
    } else {
      this.onNews();
    }
    if (!ended) return;

    const audit = this.outcome.appendChild(paragraph(text("verdict.checking")));
    try {
      setText(audit, auditSentence(await this.proof.checker.checkPair(ended.serverSeedHash, ended.serverSeed)));
    } catch (error) {
      setText(audit, text("verdict.unchecked", { cause: sentence(explain(error)) }));
    }
  }

  private tell(words: string): void {
    this.outcome.replaceChildren(paragraph(words));
  }

  private complain(error: unknown): void {
    this.tell(sentence(explain(error)));
  }
}
