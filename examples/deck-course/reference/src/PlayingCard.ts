/** One card of a standard deck, or a Joker. A card never changes once it is made. */
export class PlayingCard {
  static readonly JOKER: number = 0;
  static readonly CLUBS: number = 1;
  static readonly SPADES: number = 2;
  static readonly HEARTS: number = 3;
  static readonly DIAMONDS: number = 4;

  private readonly value: number;
  private readonly suit: number;

  constructor(value: number, suit: number) {
    const isRealCard = Number.isInteger(value) && value >= 1 && value <= 13 && SUIT_NAMES.has(suit);
    this.value = isRealCard ? value : PlayingCard.JOKER;
    this.suit = isRealCard ? suit : PlayingCard.JOKER;
  }

  getValue(): number {
    return this.value;
  }

  getSuit(): number {
    return this.suit;
  }

  toString(): string {
    if (this.value === PlayingCard.JOKER) return "Joker";
    return `${VALUE_NAMES.get(this.value) ?? this.value} of ${SUIT_NAMES.get(this.suit)}`;
  }
}

const VALUE_NAMES = new Map([
  [1, "Ace"],
  [11, "Jack"],
  [12, "Queen"],
  [13, "King"],
]);

const SUIT_NAMES = new Map([
  [PlayingCard.CLUBS, "Clubs"],
  [PlayingCard.SPADES, "Spades"],
  [PlayingCard.HEARTS, "Hearts"],
  [PlayingCard.DIAMONDS, "Diamonds"],
]);
