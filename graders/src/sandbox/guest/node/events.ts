import { acceptCounterpart } from "../../wire/counterparts";

// A bundle of its own, since few submissions use it. The package has no types.
export const EventEmitter: { prototype: object } = require("events/");
acceptCounterpart("EventEmitter", EventEmitter);
