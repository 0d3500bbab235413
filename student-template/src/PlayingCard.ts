// The handout is assignments/playing-card/README.md. Replace each "not written yet" line with your own code.
// A leading _ marks a parameter as unused: remove it when you use the parameter. You may keep the doc comments.

/** One card of a standard deck, or a Joker. A card never changes once it is made. */
export class PlayingCard {
  // Choose five different integers, with JOKER not one of 1 to 13, and make each of them readonly.
  static JOKER: number = Number.NaN;
  static CLUBS: number = Number.NaN;
  static SPADES: number = Number.NaN;
  static HEARTS: number = Number.NaN;
  static DIAMONDS: number = Number.NaN;

  /**
   * Makes a card from a value, 1 (Ace) to 13 (King), and one of the four suits.
   * If either is out of range, the card is a Joker.
   */
  constructor(_value: number, _suit: number) {
    throw new Error("The PlayingCard constructor is not written yet.");
  }

  /** The card's value, or JOKER for a Joker. */
  getValue(): number {
    throw new Error("getValue() is not written yet.");
  }

  /** The card's suit, or JOKER for a Joker. */
  getSuit(): number {
    throw new Error("getSuit() is not written yet.");
  }

  /** The card's name, such as "4 of Diamonds", "Queen of Hearts" or "Joker". */
  toString(): string {
    throw new Error("toString() is not written yet.");
  }
}
