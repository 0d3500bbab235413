import { PlayingCard } from "./PlayingCard";

export class Deck {
  constructor(cards?: PlayingCard[]) {}

  size(): number {
    throw new Error("size is not written yet");
  }

  deal(): PlayingCard {
    throw new Error("deal is not written yet");
  }

  shuffle(): void {
    throw new Error("shuffle is not written yet");
  }

  toString(): string {
    throw new Error("toString is not written yet");
  }
}
