# Your assignments

Each assignment is a folder in `exercises/`, with the files that you finish and their tests.

You need Node.js 20.20 or later. In this folder:

```sh
npm install
npm test
```

`npm test -- ID` runs one assignment's tests. Some may be switched off, with `xtest`, `xit` or `.skip`: switch them on as
you go. Grading runs all of them, and uses the course's copy of the tests and their helpers, never yours.
