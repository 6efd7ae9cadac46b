import { inHundredths } from "../kit/format";
import { readText } from "../kit/text";
import { part } from "../shell/hud/parts";
import type { ManifestMode } from "../shell/manifest";
import { Refusal, type Server } from "../shell/server/api";
import type { Address } from "./address";
import { say } from "./layout";
import { type Round, readRound } from "./round-file";

/** A round to stage, and where it came from. */
export interface Script extends Round {
  name: string;
  mode: ManifestMode;
  /** Its place in the served books. A file's round has none. */
  place?: { digest: string; id: string };
}

const largestFileMiB = 16;

/** The choice of a round, from the served books or from a file. */
export class Source {
  private readonly modeField = part<HTMLSelectElement>("mode");
  private readonly idField = part<HTMLInputElement>("id");
  /** Counts choices, so that a slow answer cannot replace a later one. */
  private choices = 0;

  /** There must be at least one mode. */
  constructor(
    private readonly server: Server,
    private readonly modes: ManifestMode[],
    private readonly onChoice: (script: Script) => Promise<void>,
  ) {
    this.modeField.append(...modes.map(({ name }) => new Option(name, name)));
    this.modeField.onchange = this.idField.onchange = () => this.fetch(this.idField.value);
    part("any").onclick = () => {
      const { firstID, rounds } = this.mode;
      void this.fetch(String(firstID + Math.floor(Math.random() * rounds)));
    };
    const chooser = part<HTMLInputElement>("file");
    chooser.onchange = async () => {
      await this.read(chooser.files?.[0]);
      chooser.value = ""; // so that the same file can be chosen again, once it has been edited
    };
    document.ondragover = (event) => event.preventDefault();
    document.ondrop = (event) => {
      event.preventDefault();
      void this.read(event.dataTransfer?.files[0]);
    };
  }

  /** Chooses the round that the page's address names, or says why not. With no mode or id it takes the first. */
  async restore(address: Address): Promise<void> {
    const [name, file] = [address.given("mode"), address.given("file")];
    const index = name ? this.modes.findIndex((mode) => mode.name.toLowerCase() === name.toLowerCase()) : 0;
    if (index < 0) return say(`The served books have no mode ${name}.`);
    this.modeField.selectedIndex = index;
    if (file) return say(`This address is of a dropped file. Drop ${file} here again.`);
    await this.fetch(address.given("id"), address.given("books"));
  }

  private get mode(): ManifestMode {
    return this.modes[this.modeField.selectedIndex] as ManifestMode;
  }

  /** With a digest, only a round of that very book will do. */
  private async fetch(givenID: string | null, wanted: string | null = null): Promise<void> {
    const { mode } = this;
    const id = givenID || String(mode.firstID);
    this.idField.value = id;
    await this.choose(async () => {
      const recording = await this.server.recording("-", wanted || mode.digest, mode.name, id).catch((error) => {
        const missing = error instanceof Refusal && error.status === 404;
        throw new Error(
          missing ? `${mode.name} has no round ${id}` : `Round ${id} could not be fetched: ${error.message}`,
        );
      });
      const { state: events, payoutMultiplier, bookDigest: digest = mode.digest } = recording;
      if (wanted && wanted !== digest) {
        this.idField.value = ""; // so that typing the same id is a change
        throw new Error(
          `This address is of other books, which the server does not have. Round ${id} of ${mode.name} is another round here`,
        );
      }
      const payout = inHundredths(payoutMultiplier);
      return { name: `${mode.name} ${id}`, mode, place: { digest, id }, events, payout };
    });
  }

  /** A file's round is taken to be of the chosen mode. */
  private async read(file: File | undefined): Promise<void> {
    if (!file) return;
    const { mode } = this;
    await this.choose(async () => {
      try {
        if (file.size > largestFileMiB << 20) throw new Error(`a round may be at most ${largestFileMiB} MiB`);
        return { name: file.name, mode, ...readRound(await readText(file)) };
      } catch (error) {
        throw new Error(`${file.name}: ${(error as Error).message}`);
      }
    });
  }

  private async choose(load: () => Promise<Script>): Promise<void> {
    const choice = ++this.choices;
    const script = await load().catch((error: Error) => error);
    if (choice !== this.choices) return;
    if (script instanceof Error) say(`${script.message}.`);
    else await this.onChoice(script);
  }
}
