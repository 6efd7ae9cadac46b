/** The Go runtime's loader, which wasm_exec.js defines. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

export type GoModule<Exports> = Exports & { mem: WebAssembly.Memory };

/** Copies bytes to where a Go program has made room for them. */
export function send(go: GoModule<{ reserve(bytes: number): number }>, bytes: Uint8Array): void {
  const address = go.reserve(bytes.length); // first, since it may move the memory
  new Uint8Array(go.mem.buffer).set(bytes, address);
}

/** Reads a struct out of a Go program's memory, with one of the generated readers. */
export function receive<View>(
  go: GoModule<unknown>,
  reader: (memory: DataView, at: number) => View,
  address: number,
): View {
  return reader(new DataView(go.mem.buffer), address);
}

/** Starts a Go program, and returns its `go:wasmexport` functions and its memory. */
export async function loadGo<Exports>(url: string): Promise<GoModule<Exports>> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be loaded (${response.status})`);
  const go = new Go();
  // Not streamed, since that needs a MIME type which some static hosts do not send.
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), go.importObject);
  void go.run(instance);
  return instance.exports as GoModule<Exports>;
}
