node_modules/
/score.json

# The grader must be committed, even where a global rule ignores folders named dist.
!**/graders/dist/
