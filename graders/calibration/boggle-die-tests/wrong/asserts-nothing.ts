// Mistake: Everything is called, and nothing is claimed.
// Loses: faces, qu-faces, validation, roll, value-map, copy, equals, hash-code
// At most: 0
import { BoggleDie } from "../src/BoggleDie";

test("it runs", () => {
  const die = new BoggleDie(new BoggleDie("qUabcd"));
  for (let roll = 0; roll < 100; roll++) die.roll();
  console.log(die.getValue(), die.getValueMap(), die.equals(null), die.hashCode(), die.toString());
});
