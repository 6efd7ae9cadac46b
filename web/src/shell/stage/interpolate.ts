/**
 * Returns a JSON value with each of its numbers moved by `blend`, from 0 to 1, towards its counterpart in `to`.
 * Lists are matched by position, objects by key. Anything else, and a number with no counterpart, stays as it is.
 */
export function interpolate<Value>(from: Value, to: unknown, blend: number): Value {
  if (typeof from === "number" && typeof to === "number") return (from + (to - from) * blend) as Value;
  if (Array.isArray(from) && Array.isArray(to)) return from.map((item, i) => interpolate(item, to[i], blend)) as Value;
  if (!isRecord(from) || !isRecord(to)) return from;
  const fields = Object.entries(from).map(([name, field]) => [name, interpolate(field, to[name], blend)]);
  return Object.fromEntries(fields);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
