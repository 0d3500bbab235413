// The arguments are kept as given, and the getters apply the Joker rule.
export class PlayingCard {
  static readonly JOKER = 0;
  static readonly CLUBS = 1;
  static readonly SPADES = 2;
  static readonly HEARTS = 3;
  static readonly DIAMONDS = 4;
  constructor(
    private value: number,
    private suit: number,
  ) {}
  private isReal(): boolean {
    const { value, suit } = this;
    return Number.isInteger(value) && value >= 1 && value <= 13 && [1, 2, 3, 4].includes(suit);
  }
  getValue(): number {
    return this.isReal() ? this.value : 0;
  }
  getSuit(): number {
    return this.isReal() ? this.suit : 0;
  }
  toString(): string {
    if (!this.isReal()) return "Joker";
    const name = { 1: "Ace", 11: "Jack", 12: "Queen", 13: "King" }[this.value] ?? this.value;
    return `${name} of ${["Clubs", "Spades", "Hearts", "Diamonds"][this.suit - 1]}`;
  }
}
