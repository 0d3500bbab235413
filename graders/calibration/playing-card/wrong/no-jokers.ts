// Mistake: There is no Joker handling.
// Loses: joker-fallback, joker-name
// At most: 60
export class PlayingCard {
  static readonly JOKER = 0;
  static readonly CLUBS = 1;
  static readonly SPADES = 2;
  static readonly HEARTS = 3;
  static readonly DIAMONDS = 4;
  private value: number;
  private suit: number;
  constructor(value: number, suit: number) {
    this.value = value;
    this.suit = suit;
  }
  getValue(): number {
    return this.value;
  }
  getSuit(): number {
    return this.suit;
  }
  toString(): string {
    const name = { 1: "Ace", 11: "Jack", 12: "Queen", 13: "King" }[this.value] ?? this.value;
    return `${name} of ${["Clubs", "Spades", "Hearts", "Diamonds"][this.suit - 1]}`;
  }
}
