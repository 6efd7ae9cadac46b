import { type GoModule, loadGo } from "../kit/wasm";
import { type Frame, readFrame } from "./frame.gen";

/** The exports of web/wasm/tops. Each returns an address in its memory, if anything. */
interface Exports {
  reserve(bytes: number): number;
  stage(take: number): void;
  frame(nowMillis: number): number;
}

/** The Go theatre and its host, running as wasm. */
export class Theatre {
  private constructor(private readonly go: GoModule<Exports>) {}

  static async load(): Promise<Theatre> {
    return new Theatre(await loadGo<Exports>("tops.wasm"));
  }

  /** Rehearses a new take of a round. The next frame is its launch, or says why there is none. */
  stage(events: unknown[]): void {
    const bytes = new TextEncoder().encode(JSON.stringify(events));
    const address = this.go.reserve(bytes.length); // first, since it may move the memory
    new Uint8Array(this.go.mem.buffer).set(bytes, address);
    this.go.stage(Date.now() >>> 0);
  }

  frame(nowMillis: number): Frame {
    const address = this.go.frame(nowMillis);
    return readFrame(new DataView(this.go.mem.buffer), address);
  }
}
