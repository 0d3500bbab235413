## Handouts

__handouts__

## Your score

`npm run grade` prints your score on the public checks, and says how many points hidden checks still decide. Every push
to GitHub does the same: open the run in the Actions tab. [GUIDE.md](GUIDE.md) explains the report, and what to do when
something goes wrong.
