// The suits come from an enum in a helper file.
import { Suit, valueName } from "./names.js";
export class PlayingCard {
  static readonly JOKER = 0;
  static readonly CLUBS = Suit.Clubs;
  static readonly SPADES = Suit.Spades;
  static readonly HEARTS = Suit.Hearts;
  static readonly DIAMONDS = Suit.Diamonds;
  private value: number;
  private suit: number;
  constructor(value: number, suit: number) {
    const ok = Number.isInteger(value) && value >= 1 && value <= 13 && Suit[suit] !== undefined;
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
    return `${valueName(this.value)} of ${Suit[this.suit]}`;
  }
}
