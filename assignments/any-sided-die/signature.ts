import { AnySidedDie } from "./AnySidedDie";

declare const freq: number[];
declare const sides: number;

const die = new AnySidedDie(freq);
new AnySidedDie(sides);
die.toss();
die.faceUp() satisfies number;
die.numSides() satisfies number;
