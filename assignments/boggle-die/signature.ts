import { BoggleDie } from "./BoggleDie";

declare const letters: string;
declare const anything: unknown;

const die = new BoggleDie(letters);
new BoggleDie(die);
die.roll();
die.getValue() satisfies string;
die.getValueMap() satisfies ReadonlyMap<number, string>;
die.equals(anything) satisfies boolean;
die.hashCode() satisfies number;
die.toString() satisfies string;
