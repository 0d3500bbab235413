// No constant is a small or a round number.
export class PlayingCard {
  static readonly JOKER = -37;
  static readonly CLUBS = 83;
  static readonly SPADES = 47;
  static readonly HEARTS = 71;
  static readonly DIAMONDS = 59;
  private value: number;
  private suit: number;
  constructor(value: number, suit: number) {
    const ok = Number.isInteger(value) && value >= 1 && value <= 13 && SUITS.includes(suit);
    this.value = ok ? value : PlayingCard.JOKER;
    this.suit = ok ? suit : PlayingCard.JOKER;
  }
  getValue(): number {
    return this.value;
  }
  getSuit(): number {
    return this.suit;
  }
  toString(): string {
    if (this.value === PlayingCard.JOKER) return "Joker";
    const name = { 1: "Ace", 11: "Jack", 12: "Queen", 13: "King" }[this.value] ?? this.value;
    return `${name} of ${["Clubs", "Spades", "Hearts", "Diamonds"][SUITS.indexOf(this.suit)]}`;
  }
}
const SUITS: number[] = [PlayingCard.CLUBS, PlayingCard.SPADES, PlayingCard.HEARTS, PlayingCard.DIAMONDS];
