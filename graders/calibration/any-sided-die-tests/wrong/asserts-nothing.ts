// Mistake: Everything is called, and nothing is claimed.
// Loses: sides, fair-die, weighted-die, validation, independence
// At most: 0
import { AnySidedDie } from "../src/AnySidedDie";

test.each([1, 6])("a die of %i sides runs", (sides) => {
  const die = new AnySidedDie(sides);
  die.toss();
  console.log(die.faceUp(), die.numSides());
});
