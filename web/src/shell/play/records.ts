// What a game keeps in the browser. Keys and field names are stored, so they must not change.
import { type Storage, Store } from "../../kit/store";
import type { Environment } from "../environment";
import { FreezeMarker } from "./freeze-marker";
import { SessionRecord } from "./session-record";

const defaultPreferences = { mode: "", amount: 0, speed: 1, muted: false };

/** What a player has chosen, kept from one visit to the next. */
export type Preferences = Store<typeof defaultPreferences>;

export interface Records {
  preferences: Preferences;
  session: SessionRecord;
  demo: Store<{ sessionID: string }>;
  freeze: FreezeMarker;
}

const nowhere: Storage = { getItem: () => null, setItem() {} };

/** Each key begins with the game's name, so that two games on one origin share nothing. With no name nothing is stored. */
export function openRecords(game: string, environment: Environment): Records {
  const { now, onPresence } = environment;
  const { localStorage, sessionStorage } = game ? environment : { localStorage: nowhere, sessionStorage: nowhere };
  return {
    preferences: new Store(localStorage, `${game}.preferences`, defaultPreferences),
    session: new SessionRecord(sessionStorage, `${game}.visit`, now),
    demo: new Store(sessionStorage, `${game}.demo`, { sessionID: "" }),
    freeze: new FreezeMarker(`${game}.freeze`, { localStorage, onPresence }),
  };
}
