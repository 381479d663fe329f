// What the host sends. Every string that is not a card, a pile, an icon or a move is in the device's language.

/** Card text such as "5C", or null for a card that this seat cannot know. */
type Face = string | null;

interface Badge {
  text: string;
  icon: string;
  alarm: boolean;
}

interface Look {
  title: string;
  /** A felt's red, green and blue, or the name of a backdrop. */
  cloth: number[] | string;
  back: string;
}

interface Person {
  /** The same all night. */
  id: number;
  name: string;
  portrait: string;
  colour: string;
  icon: string;
  /** In the current or last deal, or before the first in the coming one. */
  seat: number | null;
  /** "Away", "Expert" and the like. */
  status: string;
  missing: boolean;
  /** False for somebody who chose to watch. */
  playing: boolean;
  ready: boolean;
  /** The evening's score, what the last game added to it, and the place that it gives. */
  points: string;
  gained: string;
  place: number;
}

interface Ballot {
  id: number;
  question: string;
  mine: string | null;
  choices: { id: string; label: string; note: string; voters: number[] }[];
}

interface Podium {
  headline: string;
  facts: { title: string; who: number[]; text: string }[];
}

/** Sent whole whenever any of it changes, and before the first view of a game. */
interface Party {
  type: "party";
  you: number;
  phase: "gathering" | "playing" | "between" | "podium";
  game: string | null;
  look: Look;
  /** What this guest is waiting for. */
  status: string;
  /** A warning that the deal is no secret. */
  notice: string;
  people: Person[];
  /** How many have been finished tonight. */
  games: number;
  match: { progress: string; heading: string; scores: string[] } | null;
  next: { title: string; rules: string; seated: boolean };
  rematch: { open: boolean; asked: boolean; label: string; line: string };
  ballot: Ballot | null;
  podium: Podium | null;
  /** Whether the host lets players look through a pile. */
  browse: boolean;
  portraits: string[];
  colours: { id: string; css: string; label: string }[];
  reactions: { id: string; icon: string; label: string }[];
}

interface Timer {
  type: "timer";
  /** Who is being timed. */
  seats: number[];
  seconds: number;
  left: number;
}

interface Seat {
  count: number;
  holding: string;
  badges: Badge[];
  /** The piles that lie in front of it, the lowest first. */
  rows: { pile: string; label: string; cards: Face[] }[];
}

interface Spot {
  pile: string;
  label: string;
  icon: string;
  /** The cards on top, of which the last `spread` are laid out to be read. */
  cards: Face[];
  spread: number;
  /** Whether the game lets players look through it. */
  browsable: boolean;
}

interface Lane {
  pile: string;
  label: string;
  marker: string;
  /** The far side, then the near one. */
  sides: { label: string; total: string; cards: Face[]; hidden: boolean; won: boolean }[];
}

/** One answer to one question on the way to a move. */
interface Choice {
  question: string;
  label: string;
  card: string;
  caption: string;
  /** How long there is to answer, or 0 for as long as it takes. */
  seconds: number;
  /** Set when the answer is a place on the table, which can be tapped too. */
  pile: string;
}

interface Offer {
  move: string;
  /** The cards to select. A face-down one is "?" and its place in the row. */
  cards: string[];
  /** Indices into `choices`. */
  steps: number[];
  /** The move to send instead while the call is switched on. */
  called?: string;
  /** The move to send when a timed question goes unanswered. */
  late?: string;
}

/** Moves that need no card selected. */
interface Action {
  label: string;
  icon: string;
  offers: Offer[];
  /** The pile whose tap means the same. */
  pile: string;
  /** Whether it lies in the corner, under the thumb. */
  main: boolean;
}

interface Turn {
  offers: Offer[];
  choices: Choice[];
  actions: Action[];
  confirm: string;
  /** The pile whose tap plays the selection. */
  onto: string;
  /** Why a card cannot be played, or a pile not tapped. */
  refusals: Record<string, string>;
  /** Why two cards, given as "5S 6S", are only the beginning of a play. */
  incomplete: Record<string, string>;
  /** The label of a switch that makes a call with the next play. */
  call: string;
  /** Set while `count` cards are to be moved between the hand and a pile. */
  arrange: { pile: string; label: string; count: number; swap: boolean } | null;
}

interface Flight {
  source: string;
  target: string;
  cards: Face[];
  /** Whether it stays to be read before the next one. */
  linger: boolean;
}

interface Results {
  headline: string;
  scoring: string;
  lines: string[];
  again: string;
  rows: { seat: number; place: string; fate: string; score: string; first: boolean }[];
}

interface View {
  type: "view";
  game: string;
  number: number;
  /** Null for a watcher. */
  seat: number | null;
  to_act: number | null;
  /** A move chosen out of turn, which the host holds until its turn comes. */
  early: string | null;
  piles: Record<string, Face[]>;
  /** True when `log` is the whole log and not only its new lines. */
  whole: boolean;
  log: string[];
  shouts: { seat: number; text: string; icon: string }[];
  flights: Flight[];
  prompt: { heading: string; text: string };
  /** The pile that is shown large. */
  held: string;
  ranks: string;
  notes: Record<string, string>;
  seats: Seat[];
  spots: Spot[];
  lanes: Lane[];
  badges: Badge[];
  turn: Turn;
  can_concede: boolean;
  results: Results | null;
}

interface Rules {
  type: "rules";
  sections: { heading: string; text: string; picture: string }[];
}

interface Refused {
  type: "refused";
  reason: string;
  /** The type of the message that was refused. */
  of: string;
  because?: string;
}

type Message =
  | View
  | Party
  | Rules
  | Timer
  | Refused
  | { type: "seated"; seat: number | null; token: string; id: number }
  | { type: "waiting"; text: string }
  | { type: "choosing"; seats: number[] }
  | { type: "notice"; text: string }
  | { type: "reaction"; id: number; seat: number | null; reaction: string }
  | { type: "talk"; seat: number; text: string }
  | { type: "closed" }
  | { type: "pong" };

interface Words {
  name: string;
  labels: Record<string, string>;
  /** Cards in words, by their text ("5C") and by their label ("5♣"). */
  cards: Record<string, string>;
  portraits: Record<string, string>;
}

/** A card in the hand. Twins have the same `card`, so it is the object that tells them apart. */
interface Held {
  card: string;
  node: HTMLButtonElement;
  staged: boolean;
}
