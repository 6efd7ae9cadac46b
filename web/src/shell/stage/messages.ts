// What the page and the rehearsal's worker say to each other. The worker answers each request once.

/** The first request. `loader` is the address of Go's wasm_exec.js. */
export interface Start {
  module: WebAssembly.Module;
  loader: string;
}

/** `events` and `rules` are JSON, `take` is a decimal number, and `mode` a name. */
export interface Rehearse {
  events: string;
  take: string;
  mode: string;
  rules: string;
  /** Asks for the trace of the take's physics, in place of its own. Only the studio does. */
  physics?: boolean;
}

export interface Answer {
  /** In the answer to `Start`: the game's play names its physics. */
  hasPhysics?: boolean;
  trace?: string;
  /** Why the Go side refused a round. It can go on to the next. */
  error?: string;
  /** Why the Go side can do no more. */
  crash?: string;
}
