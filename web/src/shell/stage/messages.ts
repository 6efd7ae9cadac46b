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
}

export interface Answer {
  trace?: string;
  /** Why the Go side refused a round. It can go on to the next. */
  error?: string;
  /** Why the Go side can do no more. */
  crash?: string;
}
