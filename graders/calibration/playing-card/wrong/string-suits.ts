// Mistake: The suit constants are strings.
// Loses: constants, types
export class PlayingCard {
  static readonly JOKER = 0;
  static readonly CLUBS = "C";
  static readonly SPADES = "S";
  static readonly HEARTS = "H";
  static readonly DIAMONDS = "D";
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
