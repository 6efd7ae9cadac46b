// Code generated from the Go types by "make generate". DO NOT EDIT.

function list<T>(count: number, at: number, stride: number, read: (at: number) => T): T[] {
  return Array.from({ length: count }, (_, i) => read(at + i * stride));
}

// A slice or a string starts with its address and its length, eight bytes each.
function slice<T>(m: DataView, at: number, stride: number, read: (at: number) => T): T[] {
  return list(m.getUint32(at + 8, true), m.getUint32(at, true), stride, read);
}

function bytes(m: DataView, at: number): Uint8Array {
  return new Uint8Array(m.buffer, m.getUint32(at, true), m.getUint32(at + 8, true));
}

const utf8 = new TextDecoder();

function text(m: DataView, at: number): string {
  return utf8.decode(bytes(m, at));
}

export const finishNames = ["Ground", "Wall", "Deck", "Trim", "Tile"] as const;
export type Finish = (typeof finishNames)[number];

export const speciesNames = ["Ranger", "Gunner", "Brute"] as const;
export type Species = (typeof speciesNames)[number];

export const weaponNames = ["Pistol", "Shotgun", "Launcher", "Bolt", "Fireball"] as const;
export type Weapon = (typeof weaponNames)[number];

export const itemKindNames = ["Health", "Armour", "Shells", "Rockets", "Haste"] as const;
export type ItemKind = (typeof itemKindNames)[number];

export const pulseKindNames = ["ShotFired", "Impact", "Exploded", "Damage", "Blood", "Killed", "Gibbed", "Severed", "Landed", "Splashed", "LiftArrived", "DoorMoved", "CrateBroke", "Switched", "PickedUp", "Spawned", "RoundBegan", "RoundEnded"] as const;
export type PulseKind = (typeof pulseKindNames)[number];

export const stageNames = ["WaitingRoom", "Playing", "Interval"] as const;
export type Stage = (typeof stageNames)[number];

export const phaseNames = ["connecting", "loading", "waiting", "catching up", "playing", "interrupted", "ended"] as const;
export type Phase = (typeof phaseNames)[number];

export interface Line {
  phase: Phase;
  slow: boolean;
  refused: boolean;
  progress: number;
  loss: number;
  pingMillis: number;
  delay: number;
  awaited: number[];
}

export function readLine(m: DataView, at: number): Line {
  return {
    phase: phaseNames[m.getUint8(at + 0)] as Phase,
    slow: m.getUint8(at + 1) !== 0,
    refused: m.getUint8(at + 2) !== 0,
    progress: m.getFloat64(at + 8, true),
    loss: m.getFloat64(at + 16, true),
    pingMillis: m.getInt32(at + 24, true),
    delay: m.getInt32(at + 28, true),
    awaited: slice(m, at + 32, 4, (at) => m.getInt32(at, true)),
  };
}

export interface Point {
  x: number;
  y: number;
  z: number;
}

export function readPoint(m: DataView, at: number): Point {
  return {
    x: m.getFloat64(at + 0, true),
    y: m.getFloat64(at + 8, true),
    z: m.getFloat64(at + 16, true),
  };
}

export interface Player {
  present: boolean;
  alive: boolean;
  grounded: boolean;
  burning: boolean;
  eye: Point;
  aim: Point;
  health: number;
  armour: number;
  score: number;
  weapon: Weapon;
  ammunition: number[];
  hastedFor: number;
}

export function readPlayer(m: DataView, at: number): Player {
  return {
    present: m.getUint8(at + 0) !== 0,
    alive: m.getUint8(at + 1) !== 0,
    grounded: m.getUint8(at + 2) !== 0,
    burning: m.getUint8(at + 3) !== 0,
    eye: readPoint(m, at + 8),
    aim: readPoint(m, at + 32),
    health: m.getInt32(at + 56, true),
    armour: m.getInt32(at + 60, true),
    score: m.getInt32(at + 64, true),
    weapon: weaponNames[m.getUint8(at + 68)] as Weapon,
    ammunition: list(3, at + 72, 4, (at) => m.getInt32(at, true)),
    hastedFor: m.getFloat64(at + 88, true),
  };
}

export interface Box {
  min: Point;
  max: Point;
}

export function readBox(m: DataView, at: number): Box {
  return {
    min: readPoint(m, at + 0),
    max: readPoint(m, at + 24),
  };
}

export interface Figure {
  id: number;
  species: Species;
  seat: number;
  place: Point;
  velocity: Point;
  facing: Point;
  frozen: boolean;
  burning: boolean;
}

export function readFigure(m: DataView, at: number): Figure {
  return {
    id: m.getFloat64(at + 0, true),
    species: speciesNames[m.getUint8(at + 8)] as Species,
    seat: m.getInt32(at + 12, true),
    place: readPoint(m, at + 16),
    velocity: readPoint(m, at + 40),
    facing: readPoint(m, at + 64),
    frozen: m.getUint8(at + 88) !== 0,
    burning: m.getUint8(at + 89) !== 0,
  };
}

export interface Remains {
  id: number;
  species: Species;
  seat: number;
  parts: number;
  bones: Point[][];
  velocity: Point;
  facing: Point;
  counts: boolean;
  frozen: boolean;
  wet: boolean;
  settled: boolean;
  born: number;
}

export function readRemains(m: DataView, at: number): Remains {
  return {
    id: m.getFloat64(at + 0, true),
    species: speciesNames[m.getUint8(at + 8)] as Species,
    seat: m.getInt32(at + 12, true),
    parts: m.getUint32(at + 16, true),
    bones: list(10, at + 24, 48, (at) => list(2, at, 24, (at) => readPoint(m, at))),
    velocity: readPoint(m, at + 504),
    facing: readPoint(m, at + 528),
    counts: m.getUint8(at + 552) !== 0,
    frozen: m.getUint8(at + 553) !== 0,
    wet: m.getUint8(at + 554) !== 0,
    settled: m.getUint8(at + 555) !== 0,
    born: m.getInt32(at + 556, true),
  };
}

export interface Missile {
  id: number;
  weapon: Weapon;
  place: Point;
  direction: Point;
}

export function readMissile(m: DataView, at: number): Missile {
  return {
    id: m.getFloat64(at + 0, true),
    weapon: weaponNames[m.getUint8(at + 8)] as Weapon,
    place: readPoint(m, at + 16),
    direction: readPoint(m, at + 40),
  };
}

export interface Item {
  id: number;
  kind: ItemKind;
  place: Point;
}

export function readItem(m: DataView, at: number): Item {
  return {
    id: m.getFloat64(at + 0, true),
    kind: itemKindNames[m.getUint8(at + 8)] as ItemKind,
    place: readPoint(m, at + 16),
  };
}

export interface Mark {
  id: number;
  place: Point;
  facing: Point;
  size: number;
  colour: number;
  born: number;
}

export function readMark(m: DataView, at: number): Mark {
  return {
    id: m.getFloat64(at + 0, true),
    place: readPoint(m, at + 8),
    facing: readPoint(m, at + 32),
    size: m.getFloat64(at + 56, true),
    colour: m.getUint32(at + 64, true),
    born: m.getInt32(at + 68, true),
  };
}

export interface Pulse {
  kind: PulseKind;
  weapon: Weapon;
  item: ItemKind;
  seat: number;
  amount: number;
  place: Point;
  size: number;
  colour: number;
}

export function readPulse(m: DataView, at: number): Pulse {
  return {
    kind: pulseKindNames[m.getUint8(at + 0)] as PulseKind,
    weapon: weaponNames[m.getUint8(at + 1)] as Weapon,
    item: itemKindNames[m.getUint8(at + 2)] as ItemKind,
    seat: m.getInt32(at + 4, true),
    amount: m.getInt32(at + 8, true),
    place: readPoint(m, at + 16),
    size: m.getFloat64(at + 40, true),
    colour: m.getUint32(at + 48, true),
  };
}

export interface Frame {
  trouble: string;
  line: Line;
  seat: number;
  tick: number;
  firstTick: number;
  lastTick: number;
  checkedTick: number;
  checkedFingerprint: string;
  stage: Stage;
  winners: number[];
  winningScore: number;
  bloodless: boolean;
  granted: number;
  secondsLeft: number;
  frozenFor: number;
  players: Player[];
  blocks: Box[];
  figures: Figure[];
  remains: Remains[];
  missiles: Missile[];
  items: Item[];
  stains: Mark[];
  footprints: Mark[];
  pulses: Pulse[];
  cancelled: Pulse[];
}

export function readFrame(m: DataView, at: number): Frame {
  return {
    trouble: text(m, at + 0),
    line: readLine(m, at + 16),
    seat: m.getInt32(at + 72, true),
    tick: m.getInt32(at + 76, true),
    firstTick: m.getInt32(at + 80, true),
    lastTick: m.getInt32(at + 84, true),
    checkedTick: m.getInt32(at + 88, true),
    checkedFingerprint: text(m, at + 96),
    stage: stageNames[m.getUint8(at + 112)] as Stage,
    winners: slice(m, at + 120, 4, (at) => m.getInt32(at, true)),
    winningScore: m.getInt32(at + 144, true),
    bloodless: m.getUint8(at + 148) !== 0,
    granted: m.getFloat64(at + 152, true),
    secondsLeft: m.getFloat64(at + 160, true),
    frozenFor: m.getFloat64(at + 168, true),
    players: slice(m, at + 176, 96, (at) => readPlayer(m, at)),
    blocks: slice(m, at + 200, 48, (at) => readBox(m, at)),
    figures: slice(m, at + 224, 96, (at) => readFigure(m, at)),
    remains: slice(m, at + 248, 560, (at) => readRemains(m, at)),
    missiles: slice(m, at + 272, 64, (at) => readMissile(m, at)),
    items: slice(m, at + 296, 40, (at) => readItem(m, at)),
    stains: slice(m, at + 320, 72, (at) => readMark(m, at)),
    footprints: slice(m, at + 344, 72, (at) => readMark(m, at)),
    pulses: slice(m, at + 368, 56, (at) => readPulse(m, at)),
    cancelled: slice(m, at + 392, 56, (at) => readPulse(m, at)),
  };
}

export interface Solid {
  box: Box;
  finish: Finish;
}

export function readSolid(m: DataView, at: number): Solid {
  return {
    box: readBox(m, at + 0),
    finish: finishNames[m.getUint8(at + 48)] as Finish,
  };
}

export interface Spot {
  place: Point;
  facing: Point;
}

export function readSpot(m: DataView, at: number): Spot {
  return {
    place: readPoint(m, at + 0),
    facing: readPoint(m, at + 24),
  };
}

export interface Bone {
  joint: Point;
  tip: Point;
  radius: number;
  parent: number;
}

export function readBone(m: DataView, at: number): Bone {
  return {
    joint: readPoint(m, at + 0),
    tip: readPoint(m, at + 24),
    radius: m.getFloat64(at + 48, true),
    parent: m.getInt32(at + 56, true),
  };
}

export interface Breed {
  scale: number;
  blood: number;
}

export function readBreed(m: DataView, at: number): Breed {
  return {
    scale: m.getFloat64(at + 0, true),
    blood: m.getUint32(at + 8, true),
  };
}

export interface Scenery {
  solids: Solid[];
  blocks: Box[];
  pool: Box;
  stasis: Box;
  screens: Spot[];
  gates: Spot[];
  reach: number;
  bones: Bone[];
  breeds: Breed[];
}

export function readScenery(m: DataView, at: number): Scenery {
  return {
    solids: slice(m, at + 0, 56, (at) => readSolid(m, at)),
    blocks: slice(m, at + 24, 48, (at) => readBox(m, at)),
    pool: readBox(m, at + 48),
    stasis: readBox(m, at + 96),
    screens: slice(m, at + 144, 48, (at) => readSpot(m, at)),
    gates: slice(m, at + 168, 48, (at) => readSpot(m, at)),
    reach: m.getFloat64(at + 192, true),
    bones: slice(m, at + 200, 64, (at) => readBone(m, at)),
    breeds: slice(m, at + 224, 16, (at) => readBreed(m, at)),
  };
}

export interface File {
  bytes: Uint8Array<ArrayBuffer>;
  fingerprint: string;
}

export function readFile(m: DataView, at: number): File {
  return {
    bytes: bytes(m, at + 0).slice(),
    fingerprint: text(m, at + 24),
  };
}

export interface Refusal {
  reason: string;
}

export function readRefusal(m: DataView, at: number): Refusal {
  return {
    reason: text(m, at + 0),
  };
}
