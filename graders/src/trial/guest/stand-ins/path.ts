// Takes the place of `path` in the bundle. jest-mock loads it for a separator that it does not use here.
export const sep = "/";
