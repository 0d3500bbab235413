import { PlayingCard } from "./PlayingCard";

export class Deck {
  private readonly cards: PlayingCard[];

  constructor(cards: PlayingCard[] = allCards()) {
    this.cards = [...cards];
  }

  size(): number {
    return this.cards.length;
  }

  deal(): PlayingCard {
    const card = this.cards.shift();
    if (!card) throw new RangeError("The deck is empty.");
    return card;
  }

  shuffle(): void {
    for (let last = this.cards.length - 1; last > 0; last--) {
      const other = Math.floor(Math.random() * (last + 1));
      [this.cards[last], this.cards[other]] = [this.cards[other], this.cards[last]];
    }
  }

  toString(): string {
    return this.cards.join(", ");
  }
}

function allCards(): PlayingCard[] {
  const suits = [PlayingCard.CLUBS, PlayingCard.SPADES, PlayingCard.HEARTS, PlayingCard.DIAMONDS];
  return suits.flatMap((suit) => Array.from({ length: 13 }, (_, index) => new PlayingCard(index + 1, suit)));
}
