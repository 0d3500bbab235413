// There are no fields: the methods are arrow functions over the arguments.
export class PlayingCard {
  static readonly JOKER = 0;
  static readonly CLUBS = 1;
  static readonly SPADES = 2;
  static readonly HEARTS = 3;
  static readonly DIAMONDS = 4;
  readonly getValue: () => number;
  readonly getSuit: () => number;
  constructor(value: number, suit: number) {
    const ok = Number.isInteger(value) && value >= 1 && value <= 13 && [1, 2, 3, 4].includes(suit);
    this.getValue = () => (ok ? value : 0);
    this.getSuit = () => (ok ? suit : 0);
  }
  toString = (): string => {
    if (this.getValue() === 0) return "Joker";
    const name = { 1: "Ace", 11: "Jack", 12: "Queen", 13: "King" }[this.getValue()] ?? this.getValue();
    return `${name} of ${["Clubs", "Spades", "Hearts", "Diamonds"][this.getSuit() - 1]}`;
  };
}
