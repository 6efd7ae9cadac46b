// What a game keeps in the browser. Keys and field names are stored, so they must not change.
import { Store } from "../../kit/store";
import type { Environment } from "../environment";
import { SessionRecord } from "./session-record";

const defaultPreferences = { mode: "", amount: 0, speed: 1, muted: false };

/** What a player has chosen, kept from one visit to the next. */
export type Preferences = Store<typeof defaultPreferences>;

export interface Records {
  preferences: Preferences;
  session: SessionRecord;
  demo: Store<{ sessionID: string }>;
}

/** Each key begins with the game's name, so that two games on one origin share nothing. */
export function openRecords(game: string, { localStorage, sessionStorage, now }: Environment): Records {
  return {
    preferences: new Store(localStorage, `${game}.preferences`, defaultPreferences),
    session: new SessionRecord(sessionStorage, `${game}.visit`, now),
    demo: new Store(sessionStorage, `${game}.demo`, { sessionID: "" }),
  };
}
