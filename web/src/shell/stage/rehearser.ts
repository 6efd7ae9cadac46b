import { realTimer } from "../../kit/timer";
import type { Answer, Rehearse, Start } from "./messages";

/** Real time, so that it runs out in a hidden tab as well. A start may have two scripts to fetch. */
const patienceSeconds = { start: 30, take: 10, physics: 60 };

/** Runs a game's wasm in a worker, so that a panic, an exit or an endless loop costs one take and no more. */
export class Rehearser {
  hasPhysics = false;
  /** There is none from a crash until the next take. */
  private worker: Worker | undefined;
  /** Takes wait their turn, so that each has the whole time limit and none dies of another's crash. */
  private queue: Promise<unknown> = Promise.resolve();

  private constructor(private readonly program: Start) {}

  /** The address is relative to the page. */
  static async load(url: string | URL): Promise<Rehearser> {
    const wasm = new URL(url, document.baseURI);
    const response = await fetch(wasm);
    if (!response.ok) throw new Error(`${wasm.pathname} could not be loaded (${response.status})`);
    // Not streamed, since that needs a MIME type which some static hosts do not send.
    const module = await WebAssembly.compile(await response.arrayBuffer());
    const rehearser = new Rehearser({ module, loader: new URL("wasm_exec.js", wasm).href });
    await rehearser.start();
    return rehearser;
  }

  /** Resolves to the text of a take's trace. */
  rehearse(request: Rehearse): Promise<string> {
    const turn = this.queue.then(() => this.run(request));
    this.queue = turn.catch(() => {});
    return turn;
  }

  private async run(request: Rehearse): Promise<string> {
    const worker = this.worker ?? (await this.start());
    const { trace, error } = await this.ask(worker, request, patienceSeconds[request.physics ? "physics" : "take"]);
    if (trace === undefined) throw new Error(error);
    return trace;
  }

  private async start(): Promise<Worker> {
    const worker = new Worker(new URL("./rehearsal.js", import.meta.url));
    const { hasPhysics = false } = await this.ask(worker, this.program, patienceSeconds.start);
    this.hasPhysics = hasPhysics;
    this.worker = worker;
    return worker;
  }

  /** A worker that crashes or runs out of time is ended. */
  private async ask(worker: Worker, request: Start | Rehearse, seconds: number): Promise<Answer> {
    let cancel = () => {};
    const answer = await new Promise<Answer>((resolve) => {
      cancel = realTimer(1000 * seconds, () => resolve({ crash: `the game's wasm did not answer in ${seconds} s` }));
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = ({ message }) => resolve({ crash: message ?? "rehearsal.js could not be loaded" });
      worker.postMessage(request);
    });
    cancel();
    if (answer.crash === undefined) return answer;
    worker.terminate();
    this.worker = undefined;
    throw new Error(answer.crash);
  }
}
