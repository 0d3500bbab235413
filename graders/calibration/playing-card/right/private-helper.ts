// A private helper that the constructor calls sets the fields.
export class PlayingCard {
  static readonly JOKER = 0;
  static readonly CLUBS = 1;
  static readonly SPADES = 2;
  static readonly HEARTS = 3;
  static readonly DIAMONDS = 4;
  private value = 0;
  private suit = 0;
  constructor(value: number, suit: number) {
    const ok = Number.isInteger(value) && value >= 1 && value <= 13 && [1, 2, 3, 4].includes(suit);
    if (ok) this.setCard(value, suit);
  }
  getValue(): number {
    return this.value;
  }
  getSuit(): number {
    return this.suit;
  }
  toString(): string {
    if (this.value === 0) return "Joker";
    const name = { 1: "Ace", 11: "Jack", 12: "Queen", 13: "King" }[this.value] ?? this.value;
    return `${name} of ${["Clubs", "Spades", "Hearts", "Diamonds"][this.suit - 1]}`;
  }
  private setCard(value: number, suit: number): void {
    this.value = value;
    this.suit = suit;
  }
}
