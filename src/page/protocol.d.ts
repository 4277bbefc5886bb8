// What the server sends, as far as the page reads it. docs/server.md describes it all.

export interface Push {
  seq: number;
  events: RoomEvent[];
  state: State;
  cues: Cues;
  clock: number | null;
  text: string;
  room: Room;
}

export interface RoomEvent {
  type: string;
  player?: string;
  with?: string;
  card?: string;
  count?: number;
  guilty?: boolean;
}

export interface State {
  phase: string;
  round: number | null;
  turn: string | null;
  direction: "forward" | "reversed" | null;
  top: string | null;
  color: string | null;
  pending: number;
  exposed: string | null;
  deck: number;
  winner: string | null;
  champion: string | null;
  players: Player[];
  legal: string[];
  suspect: string | null;
  places?: string[];
  side?: "light" | "dark";
  deck_back?: string | null;
}

export interface Player {
  name: string;
  cards: number;
  hand: string[] | null;
  score: number;
  out: boolean;
  backs?: string[] | null;
}

export interface Cues {
  plays: Play[];
  moves: string[];
  call_due: boolean;
  until_color: boolean;
  challenge: { color: string; cost: number } | null;
  partners: string[];
  result: { winner: string | null; hands: FinalHand[] } | null;
}

export interface Play {
  command: string;
  with_call: string | null;
  card: string;
  color: string | null;
  swap: string | null;
  more: boolean;
}

export interface FinalHand {
  cards: string[];
  points: number | null;
  knocked_out: boolean;
  in_match: boolean;
}

export interface Room {
  code: string;
  you: string | null;
  host: string | null;
  locked: boolean;
  clock: number | null;
  pace: number;
  hints: boolean;
  rules: Record<string, string>;
  seats: Seat[];
}

export interface Seat {
  name: string;
  owner: "present" | "away" | "bot" | "gone";
  bot: string | null;
}

export interface Reply<Data = unknown> {
  ok: boolean;
  data: Data;
  text?: string;
  error?: { code: string; message: string };
  question?: { label: string; text: string };
}

export interface Closed {
  reason: string;
  message: string;
}

/** The answer to `open`, `join`, `watch` and `back`. */
export interface Welcome {
  room: string;
  token: string | null;
  you: string | null;
}

/** The answer to `review`. Chances run from 0 to 1. */
export interface Review {
  stake: "round" | "match";
  start: number;
  chart: { turn: number; chance: number }[];
  result: number | null;
  luck: number | null;
  choices: number;
  loss: number;
  mistakes: Mistake[];
}

export interface Mistake {
  /** Its place in the chart. */
  place: number;
  top: string;
  side: "light" | "dark";
  hand: string[];
  move: string;
  better: string;
  loss: number;
  margin: number;
  reason: string;
}

/** One of the answers to `hint`. */
export interface Hint {
  move: string;
  reason: string;
  equal: boolean;
  risk: string | null;
}

/** The answer to `options`. */
export interface Choices {
  sets: { name: string; help: string; players: [number, number] }[];
  options: Option[];
  bots: string[];
}

export interface Option {
  name: string;
  help: string;
  value: string;
  values: [word: string, help: string][];
  range: [number, number] | null;
}

/** Sends a command as of the push on the screen, shows any refusal, and gives the reply if it was accepted. */
export type Send = (command: string) => Promise<Reply | null>;
