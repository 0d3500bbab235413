// Mistake: A switch has no break after Jack.
// Loses: card-names
export class PlayingCard {
  static readonly JOKER = 0;
  static readonly CLUBS = 1;
  static readonly SPADES = 2;
  static readonly HEARTS = 3;
  static readonly DIAMONDS = 4;
  private value: number;
  private suit: number;
  constructor(value: number, suit: number) {
    const ok = Number.isInteger(value) && value >= 1 && value <= 13 && [1, 2, 3, 4].includes(suit);
    this.value = ok ? value : 0;
    this.suit = ok ? suit : 0;
  }
  getValue(): number {
    return this.value;
  }
  getSuit(): number {
    return this.suit;
  }
  toString(): string {
    if (this.value === 0) return "Joker";
    let name = `${this.value}`;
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
    }
    return `${name} of ${["Clubs", "Spades", "Hearts", "Diamonds"][this.suit - 1]}`;
  }
}
