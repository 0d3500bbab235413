// Invented example work, by the invented student Cleo Fictive.
export class PlayingCard {
  static readonly JOKER = 0;
  static readonly CLUBS = 1;
  static readonly SPADES = 2;
  static readonly HEARTS = 3;
  static readonly DIAMONDS = 4;

  private value = PlayingCard.JOKER;
  private suit = PlayingCard.JOKER;

  constructor(value: number, suit: number) {
    const suits: number[] = [PlayingCard.CLUBS, PlayingCard.SPADES, PlayingCard.HEARTS, PlayingCard.DIAMONDS];
    if (Number.isInteger(value) && value > 0 && value < 14 && suits.includes(suit)) {
      this.value = value;
      this.suit = suit;
    }
  }

  getValue(): number {
    return this.value;
  }

  getSuit(): number {
    return this.suit;
  }

  toString(): string {
    if (this.suit === PlayingCard.JOKER) return "Joker";
    let name = String(this.value);
    switch (this.value) {
      case 1:
        name = "Ace";
        break;
      case 11:
        name = "Jack";
      case 12:
        name = "Queen";
        break;
      case 13:
        name = "King";
        break;
    }
    return `${name} of ${["Clubs", "Spades", "Hearts", "Diamonds"][this.suit - 1]}`;
  }
}
