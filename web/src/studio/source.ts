import { type Mode, sameName } from "../games/tops/guide";
import { find } from "../kit/dom";
import { readText } from "../kit/text";
import { Refusal, type Server } from "../shell/server/api";

/** A round to stage: its events, or a file's text. */
export interface Script {
  name: string;
  round: unknown[] | string;
  /** Where it is in the served books, if it is. */
  address?: { mode: string; id: string };
}

const largestFileMiB = 16; // as script.MaxBytes

/** The choice of a round, from the served books or from a file. */
export class Source {
  private readonly mode = find<HTMLSelectElement>("#mode");
  private readonly id = find<HTMLInputElement>("#id");
  /** Counts choices, so that a slow answer cannot replace a later one. */
  private choices = 0;

  constructor(
    private readonly server: Server,
    private readonly modes: Mode[],
    private readonly complain: (text: string) => void,
    private readonly onChoice: (script: Script) => void,
  ) {
    this.mode.append(...modes.map(({ name }) => new Option(name)));
    this.mode.onchange = this.id.onchange = () => this.fetch(this.mode.value, this.id.value);
    find("#any").onclick = () => {
      const { firstID = 0, rounds = 1 } = modes[this.mode.selectedIndex] ?? {};
      void this.fetch(this.mode.value, String(firstID + Math.floor(Math.random() * rounds)));
    };
    const chooser = find<HTMLInputElement>("#file");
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

  /** With no mode or id it takes the first. */
  async fetch(name: string | null, givenID: string | null): Promise<void> {
    const mode = name ? this.modes.find((mode) => sameName(mode.name, name)) : this.modes[0];
    if (!mode)
      return this.complain(
        `The served books have no mode ${name ?? "of this game"}. A file can still be dropped here.`,
      );
    const id = givenID || String(mode.firstID);
    const choice = ++this.choices;
    [this.mode.value, this.id.value] = [mode.name, id];
    try {
      const { state } = await this.server.recording("-", "-", mode.name, id);
      if (choice === this.choices)
        this.onChoice({ name: `${mode.name} ${id}`, round: state, address: { mode: mode.name, id } });
    } catch (error) {
      const missing = error instanceof Refusal && error.status === 404;
      this.complain(
        missing ? `${mode.name} has no round ${id}.` : `Round ${id} could not be fetched: ${(error as Error).message}.`,
      );
    }
  }

  private async read(file: File | undefined): Promise<void> {
    if (!file) return;
    this.choices++;
    if (file.size > largestFileMiB << 20)
      return this.complain(`${file.name}: a round may be at most ${largestFileMiB} MiB`);
    await readText(file).then(
      (round) => this.onChoice({ name: file.name, round }),
      () => this.complain(`${file.name} could not be read.`),
    );
  }
}
