{
  "$schema": "../../graders/schemas/rubric.schema.json",
  "schemaVersion": 1,
  "id": "__id__",
  "title": "__Name__",
  "export": "__Name__",
  "criteria": [
    { "id": "counting", "title": "Counting", "points": 50, "publicPoints": 20 },
    { "id": "limit", "title": "The limit", "points": 40, "publicPoints": 10 },
    {
      "id": "types",
      "title": "Types",
      "points": 10,
      "publicPoints": 10,
      "requires": "counting",
      "sourceChecks": [
        { "kind": "compiles", "title": "the file has no type errors" },
        { "kind": "fits-signature", "title": "the class fits the signatures in the handout", "file": "signature.ts" }
      ]
    }
  ]
}
