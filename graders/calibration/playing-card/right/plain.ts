// The plainest solution. Most wrong ones are stored as their difference from it.
export class PlayingCard {
  static readonly JOKER = 0;
  static readonly CLUBS = 1;
  static readonly SPADES = 2;
  static readonly HEARTS = 3;
  static readonly DIAMONDS = 4;
  private value: number;
  private suit: number;
  constructor(value: number, suit: number) {
    const ok = Number.isInteger(value) && value >= 1 && value <= 13 && [1, 2, 3, 4].includes(suit);
    this.value = ok ? value : 0;
    this.suit = ok ? suit : 0;
  }
  getValue(): number {
    return this.value;
  }
  getSuit(): number {
    return this.suit;
  }
  toString(): string {
    if (this.value === 0) return "Joker";
    const name = { 1: "Ace", 11: "Jack", 12: "Queen", 13: "King" }[this.value] ?? this.value;
    return `${name} of ${["Clubs", "Spades", "Hearts", "Diamonds"][this.suit - 1]}`;
  }
}
