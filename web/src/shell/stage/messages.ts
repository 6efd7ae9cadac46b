// What the page and the rehearsal's worker say to each other. The worker answers each request once.

/** The first request. `loader` is the address of Go's wasm_exec.js. */
export interface Start {
  module: WebAssembly.Module;
  loader: string;
}

/** `events` is JSON, and `take` a decimal number. */
export interface Rehearse {
  events: string;
  take: string;
}

export interface Answer {
  trace?: string;
  /** Why the Go side refused a round. It can go on to the next. */
  error?: string;
  /** Why the Go side can do no more. */
  crash?: string;
}
