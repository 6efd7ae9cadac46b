import { type GoModule, loadGo, receive, send } from "../../kit/wasm";
import { type Frame, type Plans, readFrame, readPlans, readSheet, type Sheet } from "./frame.gen";

/** The exports of web/wasm/tops. Each returns an address in its memory, if anything. */
interface Exports {
  reserve(bytes: number): number;
  stage(take: bigint): void;
  stageFile(take: bigint): void;
  seek(tick: number): void;
  frame(nowMillis: number, speed: number): number;
  sheet(): number;
  plans(): number;
}

/** The Go theatre and its host, running as wasm. */
export class Theatre {
  /** It holds one take at a time, for whoever last staged one. */
  tenant: object | undefined;

  private constructor(private readonly go: GoModule<Exports>) {}

  static async load(): Promise<Theatre> {
    return new Theatre(await loadGo<Exports>("tops.wasm"));
  }

  /** Rehearses a take of a round, given as its events or as a file's text, and waits at its launch. */
  stage(tenant: object, round: unknown[] | string, take: bigint): void {
    this.tenant = tenant;
    const isFile = typeof round === "string";
    send(this.go, new TextEncoder().encode(isFile ? round : JSON.stringify(round)));
    (isFile ? this.go.stageFile : this.go.stage)(take);
    const { error } = this.frame(0, 0);
    if (error) throw new Error(error);
    this.seek(0); // forgets that reading of the clock
  }

  /** Jumps to a tick, or to the curtain if that comes first. */
  seek(tick: number): void {
    this.go.seek(Math.min(tick, 2 ** 31 - 1));
  }

  frame(nowMillis: number, speed: number): Frame {
    return receive(this.go, readFrame, this.go.frame(nowMillis, speed));
  }

  sheet(): Sheet {
    return receive(this.go, readSheet, this.go.sheet());
  }

  plans(): Plans {
    return receive(this.go, readPlans, this.go.plans());
  }
}
