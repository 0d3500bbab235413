// Every constant is used by its name, and every case is written out.
export class PlayingCard {
  static readonly JOKER: number = 0;
  static readonly CLUBS: number = 1;
  static readonly SPADES: number = 2;
  static readonly HEARTS: number = 3;
  static readonly DIAMONDS: number = 4;
  private value: number;
  private suit: number;
  constructor(value: number, suit: number) {
    if (
      Number.isInteger(value) &&
      value >= 1 &&
      value <= 13 &&
      [PlayingCard.CLUBS, PlayingCard.SPADES, PlayingCard.HEARTS, PlayingCard.DIAMONDS].includes(suit)
    ) {
      this.value = value;
      this.suit = suit;
    } else {
      this.value = PlayingCard.JOKER;
      this.suit = PlayingCard.JOKER;
    }
  }
  getValue(): number {
    return this.value;
  }
  getSuit(): number {
    return this.suit;
  }
  toString(): string {
    if (this.getValue() === PlayingCard.JOKER) return "Joker";
    const v =
      ({ 1: "Ace", 11: "Jack", 12: "Queen", 13: "King" } as Record<number, string>)[this.getValue()] ??
      String(this.getValue());
    const t = this.getSuit();
    const s =
      t === PlayingCard.CLUBS
        ? "Clubs"
        : t === PlayingCard.SPADES
          ? "Spades"
          : t === PlayingCard.HEARTS
            ? "Hearts"
            : "Diamonds";
    return `${v} of ${s}`;
  }
}
