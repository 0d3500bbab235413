{
  "extends": "./student-template/tsconfig.json",
  "include": ["reference/src", "student-template", "graders/suites"]
}
