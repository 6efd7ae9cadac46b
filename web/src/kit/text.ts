/** Decodes a file as editors and shells save it. Unlike `Blob.text`, this follows a byte-order mark. */
export function decodeText(bytes: ArrayBuffer): string {
  const mark = bytes.byteLength < 2 ? 0 : new DataView(bytes).getUint16(0);
  const encoding = mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

export async function readText(file: Blob): Promise<string> {
  return decodeText(await file.arrayBuffer());
}
