import { language } from "./text";

/** Many currencies share these, so one that a language does not give to a currency needs its country: CL$. */
const sharedSymbols = ["$", "£", "¥"];

const found = new Map<string, string>();

/** Returns the symbol of an ISO currency, or its code if it has none. */
export function localSymbol(code: string): string {
  const key = `${language()} ${code}`;
  const symbol = found.get(key) ?? findSymbol(code);
  found.set(key, symbol);
  return symbol;
}

/** A language has symbols only for the currencies that its speakers often meet, and gives the code for the rest. */
function findSymbol(code: string): string {
  const usual = [language(), "en"].map((locale) => symbolIn(locale, code, "symbol")).find((symbol) => symbol !== code);
  if (usual) return usual;
  const country = code.slice(0, 2);
  const narrow = symbolIn("en", code, "narrowSymbol");
  const home = `${new Intl.Locale(`und-${country}`).maximize().language}-${country}`;
  const symbol = narrow === code ? symbolIn(home, code, "symbol") : narrow;
  if (/\p{Script=Arabic}/u.test(symbol)) return code; // it would turn the figure beside it around
  return sharedSymbols.includes(symbol) ? country + symbol : symbol;
}

function symbolIn(locale: string, currency: string, currencyDisplay: "symbol" | "narrowSymbol"): string {
  const parts = new Intl.NumberFormat(locale, { style: "currency", currency, currencyDisplay }).formatToParts(0);
  return parts.find(({ type }) => type === "currency")?.value ?? currency;
}
