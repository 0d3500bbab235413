// The sandbox's `assert` tells its host when a member that it lacks is used. Here that fails the one test.
import { lack } from "../lacking";

export const core = { ask: (message: string): never => lack(JSON.parse(message)[1]) };
