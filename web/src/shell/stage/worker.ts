// The worker in which a game's Go side rehearses. It is built as rehearsal.js.

import type { Answer, Rehearse, Start } from "./messages";

declare function importScripts(url: string): void;

/** wasm_exec.js defines these two. */
declare class Go {
  importObject: WebAssembly.Imports;
  exit(code: number): void;
  run(instance: WebAssembly.Instance): Promise<void>;
}
declare const fs: { writeSync(file: number, bytes: Uint8Array): number };

/** The Go side defines this. A call in which the program ends returns nothing. */
declare const rehearseTake: (events: string, take: string, mode: string, rules: string) => Answer | undefined;
/** And this, if its play has Physics. */
declare const tracePhysics: typeof rehearseTake;

const standardError = 2;
/** What Go has written to standard error during the present request. */
let complaints = "";
let exitCode: number | undefined;

self.onmessage = async ({ data: request }: MessageEvent<Start | Rehearse>) => {
  complaints = "";
  try {
    postMessage("module" in request ? await start(request) : rehearse(request));
  } catch (error) {
    postMessage({ crash: error instanceof Error ? error.message : String(error) });
  }
};

async function start({ module, loader }: Start): Promise<Answer> {
  importScripts(loader);
  overhearComplaints();
  const go = new Go();
  go.exit = (code) => {
    exitCode = code;
  };
  // It runs until main first waits, and its promise is for the program's end.
  void go.run(await WebAssembly.instantiate(module, go.importObject));
  if (exitCode !== undefined) return obituary();
  if (typeof rehearseTake !== "function") return { crash: "the game's wasm offers no stage to rehearse on" };
  return { hasPhysics: typeof tracePhysics === "function" };
}

function rehearse({ events, take, mode, rules, physics }: Rehearse): Answer {
  return (physics ? tracePhysics : rehearseTake)(events, take, mode, rules) ?? obituary();
}

/** The console still gets all of a panic, with its stack. */
function overhearComplaints(): void {
  const write = fs.writeSync;
  fs.writeSync = (file, bytes) => {
    if (file === standardError) complaints += new TextDecoder().decode(bytes);
    return write(file, bytes);
  };
}

function obituary(): Answer {
  const cause = complaints.match(/^(panic|fatal error): .*/m)?.[0];
  return { crash: cause ?? `the game's wasm exited with status ${exitCode}` };
}
