// A bundle of its own, since few submissions use it. The package has no types.
export const EventEmitter: object = require("events/");
