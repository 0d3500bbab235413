// Invented example work, by the invented student Pia Fabricated.
export class PlayingCard {
  static JOKER = 0;
  static CLUBS = 1;
  static SPADES = 2;
  static HEARTS = 3;
  static DIAMONDS = 4;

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
        break;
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
