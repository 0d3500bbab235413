// For npm run my-tests. Math.random() is not seeded here, so a flaky test shows itself if you run it a few times.
module.exports = {
  ...require("../jest.config.js"),
  rootDir: "..",
  roots: ["<rootDir>/src", "<rootDir>/my-tests"],
  testMatch: ["**/my-tests/**/*.{test,spec}.{ts,js}"],
  setupFilesAfterEnv: [],
};
