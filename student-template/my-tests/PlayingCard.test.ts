// Your own tests for PlayingCard. The handout is assignments/playing-card-tests/README.md. Run them with npm run my-tests.
import { PlayingCard } from "../src/PlayingCard";

describe("PlayingCard", () => {
  test("a card can be made", () => {
    expect(new PlayingCard(3, PlayingCard.CLUBS)).toBeInstanceOf(PlayingCard);
  });

  test.todo("turn each rule of the PlayingCard handout into tests");
});
