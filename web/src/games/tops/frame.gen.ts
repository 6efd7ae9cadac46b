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

export const archetypeNames = ["Attack", "Balance", "Stamina", "Defense"] as const;
export type Archetype = (typeof archetypeNames)[number];

export const tierNames = ["Miss", "Normal", "Critical"] as const;
export type Tier = (typeof tierNames)[number];

export const finisherNames = ["Spin", "Over", "Burst"] as const;
export type Finisher = (typeof finisherNames)[number];

export const phaseNames = ["Absent", "Spinning", "Hopping", "Flying", "Outside", "Toppled", "Shattered"] as const;
export type Phase = (typeof phaseNames)[number];

export const pulseKindNames = ["Clashed", "Died", "Charged", "Bumped", "Faulted", "Curtain"] as const;
export type PulseKind = (typeof pulseKindNames)[number];

export const intentNames = ["BackOff", "Roam", "Approach", "WindUp", "Charge", "Pursue"] as const;
export type Intent = (typeof intentNames)[number];

export const faultNames = ["NoTouch", "Mistimed", "Phantom", "Stillness", "Snap"] as const;
export type Fault = (typeof faultNames)[number];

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

export interface Top {
  archetype: Archetype;
  phase: Phase;
  position: Point;
  velocity: Point;
  intent: Intent;
  dead: boolean;
  partner: number;
  downFor: number;
  rpm: number;
  startRPM: number;
  energy: number;
  combo: number;
  parts: Point[];
}

export function readTop(m: DataView, at: number): Top {
  return {
    archetype: archetypeNames[m.getUint8(at + 0)] as Archetype,
    phase: phaseNames[m.getUint8(at + 1)] as Phase,
    position: readPoint(m, at + 8),
    velocity: readPoint(m, at + 32),
    intent: intentNames[m.getUint8(at + 56)] as Intent,
    dead: m.getUint8(at + 57) !== 0,
    partner: m.getInt32(at + 60, true),
    downFor: m.getFloat64(at + 64, true),
    rpm: m.getInt32(at + 72, true),
    startRPM: m.getInt32(at + 76, true),
    energy: m.getInt32(at + 80, true),
    combo: m.getInt32(at + 84, true),
    parts: list(3, at + 88, 24, (at) => readPoint(m, at)),
  };
}

export interface Side {
  top: number;
  tier: Tier;
  damage: number;
}

export function readSide(m: DataView, at: number): Side {
  return {
    top: m.getInt32(at + 0, true),
    tier: tierNames[m.getUint8(at + 4)] as Tier,
    damage: m.getInt32(at + 8, true),
  };
}

export interface Pulse {
  kind: PulseKind;
  point: Point;
  normal: Point;
  closing: number;
  sides: Side[];
  touched: boolean;
  kills: boolean;
  closes: boolean;
  finisher: Finisher;
}

export function readPulse(m: DataView, at: number): Pulse {
  return {
    kind: pulseKindNames[m.getUint8(at + 0)] as PulseKind,
    point: readPoint(m, at + 8),
    normal: readPoint(m, at + 32),
    closing: m.getFloat64(at + 56, true),
    sides: list(2, at + 64, 12, (at) => readSide(m, at)),
    touched: m.getUint8(at + 88) !== 0,
    kills: m.getUint8(at + 89) !== 0,
    closes: m.getUint8(at + 90) !== 0,
    finisher: finisherNames[m.getUint8(at + 91)] as Finisher,
  };
}

export interface Frame {
  error: string;
  bowlRadius: number;
  topRadius: number;
  palette: number;
  metered: boolean;
  tick: number;
  done: boolean;
  granted: number;
  multiplierHundredths: number;
  tops: Top[];
  pulses: Pulse[];
}

export function readFrame(m: DataView, at: number): Frame {
  return {
    error: text(m, at + 0),
    bowlRadius: m.getFloat64(at + 16, true),
    topRadius: m.getFloat64(at + 24, true),
    palette: m.getUint32(at + 32, true),
    metered: m.getUint8(at + 36) !== 0,
    tick: m.getFloat64(at + 40, true),
    done: m.getUint8(at + 48) !== 0,
    granted: m.getFloat64(at + 56, true),
    multiplierHundredths: m.getFloat64(at + 64, true),
    tops: slice(m, at + 72, 160, (at) => readTop(m, at)),
    pulses: slice(m, at + 96, 96, (at) => readPulse(m, at)),
  };
}

export interface Mark {
  pulse: Pulse;
  tick: number;
  event: number;
  due: number;
  fault: Fault;
}

export function readMark(m: DataView, at: number): Mark {
  return {
    pulse: readPulse(m, at + 0),
    tick: m.getInt32(at + 96, true),
    event: m.getInt32(at + 100, true),
    due: m.getFloat64(at + 104, true),
    fault: faultNames[m.getUint8(at + 112)] as Fault,
  };
}

export interface Path {
  points: Point[];
}

export function readPath(m: DataView, at: number): Path {
  return {
    points: slice(m, at + 0, 24, (at) => readPoint(m, at)),
  };
}

export interface Sheet {
  ticks: number;
  fingerprint: string;
  retakes: number;
  cuts: number[];
  marks: Mark[];
  paths: Path[];
}

export function readSheet(m: DataView, at: number): Sheet {
  return {
    ticks: m.getInt32(at + 0, true),
    fingerprint: text(m, at + 8),
    retakes: m.getInt32(at + 24, true),
    cuts: slice(m, at + 32, 4, (at) => m.getInt32(at, true)),
    marks: slice(m, at + 56, 120, (at) => readMark(m, at)),
    paths: slice(m, at + 80, 24, (at) => readPath(m, at)),
  };
}

export interface Plans {
  paths: Path[];
}

export function readPlans(m: DataView, at: number): Plans {
  return {
    paths: slice(m, at + 0, 24, (at) => readPath(m, at)),
  };
}
