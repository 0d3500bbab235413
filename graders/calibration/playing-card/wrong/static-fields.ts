// Mistake: The value and suit are static, so all cards share them.
// Loses: valid-cards
export class PlayingCard {
  static readonly JOKER = 0;
  static readonly CLUBS = 1;
  static readonly SPADES = 2;
  static readonly HEARTS = 3;
  static readonly DIAMONDS = 4;
  private static value: number;
  private static suit: number;
  constructor(value: number, suit: number) {
    const ok = Number.isInteger(value) && value >= 1 && value <= 13 && [1, 2, 3, 4].includes(suit);
    PlayingCard.value = ok ? value : 0;
    PlayingCard.suit = ok ? suit : 0;
  }
  getValue(): number {
    return PlayingCard.value;
  }
  getSuit(): number {
    return PlayingCard.suit;
  }
  toString(): string {
    if (PlayingCard.value === 0) return "Joker";
    const name = { 1: "Ace", 11: "Jack", 12: "Queen", 13: "King" }[PlayingCard.value] ?? PlayingCard.value;
    return `${name} of ${["Clubs", "Spades", "Hearts", "Diamonds"][PlayingCard.suit - 1]}`;
  }
}
