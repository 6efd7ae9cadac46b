import { Store } from "../../kit/store";

const defaults = { mode: "", amount: 0, speed: 1, muted: false };

/** What a player has chosen, kept from one visit to the next. */
export type Preferences = Store<typeof defaults>;

export function loadPreferences(): Preferences {
  return new Store("localStorage", "downbeat.preferences", defaults);
}
