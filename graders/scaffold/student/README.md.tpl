## Handouts

__handouts__

## Your score

`npm run grade` prints your score on the public checks, and says how many points hidden checks still decide. `npm run watch`
grades again each time you save, and both take one assignment, as in `npm run watch -- ID`. Every push to GitHub is graded
too: open the run in the Actions tab. [GUIDE.md](GUIDE.md) explains the report, and what to do when
something goes wrong.
