export class PlayingCard {
  static readonly JOKER = 0;
  static readonly CLUBS = 1;
  static readonly SPADES = 2;
  static readonly HEARTS = 3;
  static readonly DIAMONDS = 4;

  private value: number;
  private suit: number;

  constructor(value: number, suit: number) {
    const valueOk = Number.isInteger(value) && value >= 1 && value <= 14;
    const suitOk = Number.isInteger(suit) && suit >= PlayingCard.CLUBS && suit <= PlayingCard.DIAMONDS;
    if (valueOk && suitOk) {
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
    if (this.suit === PlayingCard.JOKER) {
      return "Joker";
    }
    let name = String(this.value);
    if (this.value === 1) name = "Ace";
    if (this.value === 11) name = "Jack";
    if (this.value === 12) name = "Queen";
    if (this.value === 13) name = "King";
    const suits = ["Clubs", "Spades", "Hearts", "Diamonds"];
    return name + " of " + suits[this.suit - 1];
  }
}
