// The card is packed into one number.
export class PlayingCard {
  static readonly JOKER = 0;
  static readonly CLUBS = 1;
  static readonly SPADES = 2;
  static readonly HEARTS = 3;
  static readonly DIAMONDS = 4;
  private readonly code: number;
  constructor(value: number, suit: number) {
    this.code =
      Number.isInteger(value) && value >= 1 && value <= 13 && [1, 2, 3, 4].includes(suit) ? suit * 16 + value : 0;
  }
  getValue() {
    return this.code & 15;
  }
  getSuit() {
    return this.code >> 4;
  }
  toString() {
    const names = "Ace 2 3 4 5 6 7 8 9 10 Jack Queen King".split(" ");
    const suits = "Clubs Spades Hearts Diamonds".split(" ");
    return this.code ? [names[this.getValue() - 1], "of", suits[this.getSuit() - 1]].join(" ") : "Joker";
  }
}
