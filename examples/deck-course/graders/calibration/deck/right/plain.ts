import { PlayingCard } from "./PlayingCard";

export class Deck {
  private cards: PlayingCard[] = [];
  constructor(cards?: PlayingCard[]) {
    if (cards) this.cards = cards.slice();
    else for (let suit = 1; suit <= 4; suit++) for (let n = 1; n <= 13; n++) this.cards.push(new PlayingCard(n, suit));
  }
  size(): number {
    return this.cards.length;
  }
  deal(): PlayingCard {
    if (this.cards.length === 0) throw new RangeError("empty");
    return this.cards.splice(0, 1)[0];
  }
  shuffle(): void {
    for (let i = 0; i < this.cards.length; i++) {
      const j = i + Math.floor(Math.random() * (this.cards.length - i));
      [this.cards[i], this.cards[j]] = [this.cards[j], this.cards[i]];
    }
  }
  toString(): string {
    return this.cards.map((card) => card.toString()).join(", ");
  }
}
