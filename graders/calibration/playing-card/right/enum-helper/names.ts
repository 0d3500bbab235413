export enum Suit {
  Clubs = 10,
  Spades = 20,
  Hearts = 30,
  Diamonds = 40,
}
export const valueName = (value: number): string =>
  value === 1 ? "Ace" : (["Jack", "Queen", "King"][value - 11] ?? `${value}`);
