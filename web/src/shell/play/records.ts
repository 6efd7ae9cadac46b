// What a game keeps in the browser. Keys and field names are stored, so they must not change.
import { type Storage, Store, StoredMap, StoredRing } from "../../kit/store";
import type { Environment } from "../environment";
import { Pairs } from "../proof/pairs";
import type { ProofRecords } from "../proof/proof";
import type { DemoRecord } from "../server/wallet";
import { FreezeMarker } from "./freeze-marker";
import { SessionRecord } from "./session-record";

/** `amount` is only read. It belongs to no player, so nothing but the page's own demo starts at it. */
const defaultPreferences = { mode: "", amount: 0, speed: 1, muted: false };

/** What is chosen in this browser, whoever plays. */
export type Preferences = Store<typeof defaultPreferences>;

/** A mode's name and a bet. */
export interface Choice {
  mode: string;
  amount: number;
}

export interface Records extends ProofRecords {
  preferences: Preferences;
  /** By player and currency. */
  choices: StoredMap<Choice>;
  session: SessionRecord;
  freeze: FreezeMarker;
  demoAt(serverAddress: string, currency: string): DemoRecord;
}

const mostPlayers = 20;
/** They take about 500 characters each, of the five million that a browser allows an origin. */
const mostReceipts = 1000;

const nowhere: Storage = { getItem: () => null, setItem() {} };

/** Each key begins with the game's name, so that two games on one origin share nothing. With no name nothing is stored. */
export function openRecords(game: string, environment: Environment): Records {
  const { now, onPresence } = environment;
  const { localStorage, sessionStorage } = game ? environment : { localStorage: nowhere, sessionStorage: nowhere };
  const tabsDemo = new Store(sessionStorage, `${game}.demo`, { sessionID: "", place: "" });
  const demos = new StoredMap<string>(localStorage, `${game}.demos`, mostPlayers);
  return {
    preferences: new Store(localStorage, `${game}.preferences`, defaultPreferences),
    choices: new StoredMap(localStorage, `${game}.choices`, mostPlayers),
    session: new SessionRecord(sessionStorage, `${game}.visit`, now),
    freeze: new FreezeMarker(`${game}.freeze`, { localStorage, onPresence }),
    pairs: new Pairs(localStorage, `${game}.pairs`),
    receipts: new StoredRing(localStorage, `${game}.receipts`, mostReceipts),
    demoAt: (serverAddress, currency) => demoRecord(tabsDemo, demos, `${serverAddress} ${currency.toUpperCase()}`),
  };
}

/** A tab keeps to the demo that it has. A new tab takes up the last that was played with the same server and currency. */
function demoRecord(
  tabs: Store<{ sessionID: string; place: string }>,
  shared: StoredMap<string>,
  place: string,
): DemoRecord {
  return {
    find() {
      const own = ["", place].includes(tabs.now.place) ? tabs.now.sessionID : "";
      return [...new Set([own, shared.get(place) ?? ""])].filter(Boolean);
    },
    keep(sessionID) {
      tabs.change({ sessionID, place });
      shared.set(place, sessionID);
    },
  };
}
