// What the server sends. Do not edit: `UNO_BLESS=1 cargo test --all-features typescript` writes this file.

export type Push = PushOf<PushEvent[]>;
export type PushEvent = (Event<Name> & { private?: Private<Name> }) | Notice | RoomEvent;
export type Reply = ReplyLine<never[], unknown, string>;
export type Closed = closed;
export type State = OneSidedState & Partial<Sides>;
export type PlayerState = OneSidedPlayer & Partial<Backs>;

export type PushOf<E> = { seq: number, events: E,
/**
 * The seconds left for the player on turn.
 */
clock: number | null,
/**
 * The events in words.
 */
text: string,
/**
 * What the reader must do, in words for a screen with cards to tap.
 */
prompt: string, room: RoomState, state: State, cues: Cues, };

export type ReplyLine<Events = Array<JsonValue>, Data = JsonValue, Text = string> = {
/**
 * The number of the line that is answered.
 */
line: number,
/**
 * What the sender wanted echoed.
 */
id?: JsonValue, ok: boolean,
/**
 * In a room it is empty, since events travel in pushes.
 */
events?: Events, data?: Data, error?: ErrorBody, question?: Asked,
/**
 * For people to read.
 */
text?: Text,
/**
 * Only under `--host`.
 */
deciders?: Array<Name>, };

export type ErrorBody = { code: string, message: string, column: number, };

export type Asked = {
/**
 * The question in a word or two: "Which colour?".
 */
label: string,
/**
 * What can be typed in reply.
 */
replies: Array<string>,
/**
 * The answers, in words.
 */
text: string, };

export type Welcome = { room: string,
/**
 * A watcher has no token and no name.
 */
token: string | null, you: Name | null, };

export type closed = { "type": "closed", reason: Farewell, message: string, };

export type Farewell = "quit" | "left" | "kicked" | "replaced" | "room-closed" | "stopping" | "too-late" | "too-many" | "too-fast" | "wrong-codes" | "not-http";

export type RoomState = { code: string,
/**
 * The reader, unless they only watch.
 */
you: Name | null,
/**
 * Who has the host's rights now.
 */
host: Name | null,
/**
 * Whom `host` stands in for, if anyone.
 */
absent_host: Name | null, rules: Record<string, string | number | string[]>,
/**
 * In the order of the state's players.
 */
seats: Array<SeatState>,
/**
 * The members who wait to be dealt in, in the order in which they will be.
 */
waiting: Array<Name>,
/**
 * How many more this match could seat, or once it is over, the next. Those who wait come first.
 */
free_seats: number,
/**
 * Who has asked for a rematch during this round.
 */
rematch: Array<Name>,
/**
 * Whether anyone may deal the next round.
 */
deal_open: boolean,
/**
 * Why no new match could be dealt, in words for a screen. It is `None` during a match.
 */
cannot_deal: string | null, locked: boolean,
/**
 * The seconds that a turn may take.
 */
clock: number | null,
/**
 * Milliseconds before each move of a bot.
 */
pace: number, hints: boolean, };

export type SeatState = { name: Name, owner: Owner,
/**
 * The kind of bot that plays the seat, its own or as a stand-in.
 */
bot: string | null, };

export type Owner = "present" | "away" | "bot" | "gone";

export type RoomEvent = { "type": "said", player: Name, text: string, } | { "type": "away", player: Name, } | { "type": "returned", player: Name, } | { "type": "queued", player: Name, } | { "type": "renamed", player: Name, was: Name, } | { "type": "rematch-asked", player: Name, } | { "type": "deal-opened" } | { "type": "unseated", player: Name, kicked: boolean, } | { "type": "host-changed", player: Name, } | { "type": "locked", on: boolean, } | { "type": "clock-set", seconds: number | null, } | { "type": "pace-set", ms: number, } | { "type": "hints-set", on: boolean, } | { "type": "clock-warning", player: Name, seconds: number, } | { "type": "timed-out", player: Name, } | { "type": "reseated" } | { "type": "retried", turn: number, } | { "type": "fault", player: Name, kind: FaultKind, };

export type Notice = { "type": "rules-chosen", rules: string, dropped: Array<string>, } | { "type": "option-set", option: string, value: string, } | { "type": "box-changed", size: number, kind: string,
/**
 * In each colour, unless it is a wild.
 */
copies: number, points: number, effects: Array<string>, own: boolean, } | { "type": "box-dropped" } | { "type": "seeded" } | { "type": "seated", players: Array<Name>, } | { "type": "left", player: Name, count: number, } | { "type": "joined", player: Name, } | { "type": "renamed", player: Name, was: Name, } | { "type": "dealer-chosen", player: Name | null, } | { "type": "seat-changed", player: Name, bot: string | null, } | { "type": "bots-switched", on: boolean, } | { "type": "view-chosen", view: string, player: Name | null, } | { "type": "hand-arranged", player: Name, count: number, returned: number, } | { "type": "top-arranged", card: Card, color: Color | null, } | { "type": "score-arranged", player: Name, score: number, } | { "type": "detail-arranged", field: string, } | { "type": "deck-edited", size: number, } | { "type": "reset" } | { "type": "languages", languages: Array<string>, } | { "type": "preference-set", preference: string, value: string, } | { "type": "undone", count: number, } | { "type": "saved", file: string, } | { "type": "loaded", file: string, } | { "type": "fault", player: Name, kind: FaultKind, } | { "type": "timed-out", player: Name, } | { "type": "interrupted" };

export type FaultKind = "start-failure" | "timeout" | "crash" | "malformed-answer" | "illegal-move";

export type Event<P = Seat> = { "type": "cut",
/**
 * Who.
 */
player: P,
/**
 * Which card.
 */
card: Card, } | { "type": "round-started",
/**
 * Which round.
 */
round: number,
/**
 * Who deals it.
 */
dealer: P, } | { "type": "dealt",
/**
 * Who.
 */
player: P,
/**
 * How many cards.
 */
count: number, } | { "type": "buried",
/**
 * Which card.
 */
card: Card, } | { "type": "flipped",
/**
 * Which card.
 */
card: Card,
/**
 * The colour named.
 */
color: Color | null, } | { "type": "color-named",
/**
 * Who.
 */
player: P,
/**
 * The colour named.
 */
color: Color, } | { "type": "jumped-in",
/**
 * Who.
 */
player: P, } | { "type": "played",
/**
 * Who.
 */
player: P,
/**
 * Which card.
 */
card: Card,
/**
 * The colour named.
 */
color: Color | null, } | { "type": "drew",
/**
 * Who.
 */
player: P,
/**
 * How many cards.
 */
count: number,
/**
 * Why.
 */
cause: Cause, } | { "type": "passed",
/**
 * Who.
 */
player: P, } | { "type": "skipped",
/**
 * Who.
 */
player: P, } | { "type": "reversed",
/**
 * Which way.
 */
direction: Direction, } | { "type": "threatened",
/**
 * Who.
 */
player: P,
/**
 * How many cards.
 */
count: number, } | { "type": "uno",
/**
 * Who.
 */
player: P, } | { "type": "caught",
/**
 * Who.
 */
player: P,
/**
 * By whom.
 */
by: P, } | { "type": "challenged",
/**
 * Who.
 */
player: P,
/**
 * By whom.
 */
by: P,
/**
 * Whether it was a bluff.
 */
guilty: boolean, } | { "type": "swapped",
/**
 * Who.
 */
player: P,
/**
 * With whom.
 */
with: P, } | { "type": "rotated",
/**
 * Which way.
 */
direction: Direction, } | { "type": "shuffled",
/**
 * Who.
 */
player: P, } | { "type": "received",
/**
 * Who.
 */
player: P,
/**
 * How many cards.
 */
count: number, } | { "type": "refilled",
/**
 * How many cards.
 */
count: number, } | { "type": "left",
/**
 * Who.
 */
player: P,
/**
 * How many cards.
 */
count: number, } | { "type": "round-won",
/**
 * Who.
 */
player: P,
/**
 * How many points.
 */
points: number, } | { "type": "blocked",
/**
 * Why.
 */
reason: Blockage, } | { "type": "scored",
/**
 * Who.
 */
player: P,
/**
 * How many points.
 */
points: number,
/**
 * The score now.
 */
total: number, } | { "type": "eliminated",
/**
 * Who.
 */
player: P, } | { "type": "match-over",
/**
 * Who won it, if anyone did.
 */
champion: P | null, } | { "type": "placed",
/**
 * Who.
 */
player: P,
/**
 * Their place, from 1.
 */
place: number, } | { "type": "knocked-out",
/**
 * Who.
 */
player: P,
/**
 * How many cards.
 */
count: number, } | { "type": "joined",
/**
 * Who.
 */
player: P, } | { "type": "skipped-all",
/**
 * Who plays again.
 */
player: P, } | { "type": "discarded",
/**
 * Who.
 */
player: P,
/**
 * Which card.
 */
card: Card, } | { "type": "revealed",
/**
 * Who.
 */
player: P,
/**
 * Which card.
 */
card: Card, } | { "type": "turned-over",
/**
 * The side now in play.
 */
side: Side,
/**
 * The top card now.
 */
card: Card, };

export type Private<P> = { to: P, cards: Array<Card>, };

export type Cause = "turn" | "penalty" | "challenge" | "caught";

export type Blockage = "no-cards" | "turn-limit";

export type OneSidedState = { phase: Phase, round: number | null, turn: string | null, direction: Direction | null, top: Card | null, color: Shade | null, pending: number, exposed: string | null, deck: number, discards: number, winner: string | null, champion: string | null, players: PlayerState[], legal: Array<string>, turns: number, drawn: Card | null, suspect: string | null,
/**
 * Only under `deflect`, where the last draw card of a stack need not be on top.
 */
stacked?: Card,
/**
 * Only under `places`.
 */
places?: Array<string>, };

export type OneSidedPlayer = { name: string, cards: number, hand: Array<Card> | null, score: number, out: boolean, };

export type Sides = { side: Side, deck_back: Card | null, };

export type Backs = { backs: Array<Card> | null, };

export type Phase = "setup" | "color" | "turn" | "drawn" | "more" | "penalty" | "round-over" | "match-over";

export type Direction = "forward" | "reversed";

export type KindFacts = { kind: string,
/**
 * In each colour, unless it is a wild.
 */
copies: number, points: number, effects: Array<string>, own: boolean, };

export type Cues = { todo: Todo | null,
/**
 * The plays of `legal`, taken apart.
 */
plays: Array<OpenPlay>,
/**
 * The other moves that would be accepted.
 */
moves: Array<OpenMove>,
/**
 * Whether a play could now leave one card, under rules that want the call.
 */
call_due: boolean,
/**
 * Whether that call has been made already.
 */
called: boolean,
/**
 * Whether the colour that is being named, or the penalty, means drawing until a colour shows.
 */
until_color: boolean, challenge: OpenChallenge | null, partners: Array<string>,
/**
 * Only once the round is over.
 */
result: RoundResult | null, };

export type Todo = "play-or-draw" | "play" | "draw" | "play-or-keep-drawn" | "play-drawn" | "pass" | "play-more" | "name-color" | "answer-penalty" | "jump-in";

export type OpenPlay = { command: string,
/**
 * The same command with the UNO call, if the play leaves one card.
 */
with_call: string | null, card: Card,
/**
 * The colour named with a wild.
 */
color: Shade | null,
/**
 * The player whom it names.
 */
swap: string | null,
/**
 * Whether that player must draw, and does not only swap hands.
 */
aims?: boolean,
/**
 * Whether it keeps the turn for another card.
 */
more: boolean, };

export type OpenMove = "draw" | "pass" | "uno" | "catch" | "wait" | "leave";

export type OpenChallenge = {
/**
 * The colour that makes the suspect a bluffer, if they held it.
 */
color: Shade,
/**
 * The cards that a wrong challenger draws.
 */
cost: number, };

export type RoundResult = {
/**
 * `None` if the round was blocked or given up.
 */
winner: string | null, ending: Ending,
/**
 * In seat order.
 */
hands: Array<FinalHand>, };

export type Ending = "went-out" | "last-in" | "blocked" | "others-left" | "abandoned";

export type FinalHand = { cards: Array<Card>,
/**
 * What the hand adds to the round's score; `None` if it does not count.
 */
points: number | null,
/**
 * What the round added to this player's score.
 */
gain: number, knocked_out: boolean, in_match: boolean, };

export type Choices = { sets: Array<SetChoice>, options: Array<OptionChoice>, bots: Array<string>,
/**
 * What each card of the present rules does.
 */
cards: string,
/**
 * The kinds of card in the box, or none if it cannot be changed.
 */
kinds: Array<KindFacts>,
/**
 * What an own kind can do: each effect as `define` writes it, with `N` for a number, and in a sentence.
 */
effects: Array<[string, string]>, };

export type SetChoice = { name: string, title: string,
/**
 * What it is, in a sentence.
 */
about: string, help: string, players: [number, number], };

export type OptionChoice = { name: string, title: string,
/**
 * Whether it is one of the few that many families play with.
 */
family: boolean, help: string, value: string,
/**
 * Each word with its help, for an option that takes words.
 */
values: Array<[string, string]>,
/**
 * Each of those words in everyday terms.
 */
labels: Array<string>,
/**
 * The least and the most, for an option that takes a number.
 */
range: [number, number] | null, };

export type Hint = { move: string,
/**
 * The move for someone who does not type commands.
 */
words: string, chance: number, margin: number,
/**
 * Empty where there is nothing to say.
 */
reason: string, stake: Stake,
/**
 * How far it is behind the first move; `None` for that one.
 */
gap: Measured | null,
/**
 * Whether it cannot be told from the first move.
 */
equal: boolean, bluff: boolean,
/**
 * What a challenge would cost, in words.
 */
risk: string | null, };

export type Measured = { value: number, margin: number, };

export type Stake = "round" | "match";

export type Review = { player: Name, round: number, stake: Stake, start: number, chart: Array<Point>, result: number | null, luck: number | null, choices: number, loss: number, mean_loss: number, mistakes: Array<Mistake>, unjudged: number, praise: Praise | null, lesson: string, summary: string, };

export type Mistake = { better: Written, loss: number, margin: number, place: number, turn: number, top: Card, color: Shade | null, side: Side, hand: Array<Card>, move: Written,
/**
 * Empty where there is nothing to say.
 */
reason: string, text: string, };

export type Praise = { obvious: Written, gain: number, margin: number, place: number, turn: number, top: Card, color: Shade | null, side: Side, hand: Array<Card>, move: Written,
/**
 * Empty where there is nothing to say.
 */
reason: string, text: string, };

export type Point = {
/**
 * The turn of the round, counted from 1 over all the players.
 */
turn: number, chance: number, };

export type Card = string;

export type Color = "red" | "yellow" | "blue" | "green";

export type DarkColor = "pink" | "teal" | "orange" | "purple";

export type Shade = Color | DarkColor;

export type Side = "light" | "dark";

export type Name = string;

export type Written = string;

export type Seat = number;

export type JsonValue = number | string | boolean | Array<JsonValue> | { [key in string]: JsonValue } | null;
