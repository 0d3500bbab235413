// Mistake: The methods return constants.
// Loses: valid-cards, joker-fallback, card-names, joker-name, immutability, types
// At most: 25
export class PlayingCard {
  static readonly JOKER = 0;
  static readonly CLUBS = 1;
  static readonly SPADES = 2;
  static readonly HEARTS = 3;
  static readonly DIAMONDS = 4;
  constructor(value: number, suit: number) {}
  getValue(): number {
    return 0;
  }
  getSuit(): number {
    return 0;
  }
  toString(): string {
    return "Joker";
  }
}
