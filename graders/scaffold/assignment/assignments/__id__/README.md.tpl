# __Name__

Write a class that counts people into a room, and stops counting when the room is full. Start from `src/__Name__.ts`.

## The class

Export the class as `export class __Name__`, with these members:

```ts
constructor(limit: number)
add(): void
getCount(): number
```

## The rules

| Criterion  | Points | Rule                                                                                                                                            |
| ---------- | ------ | ----------------------------------------------------------------------------------------------------------------------------------------------- |
| `counting` | 50     | The count starts at 0, and `add()` raises it by 1. Each object has its own count.                                                               |
| `limit`    | 40     | Once the count has reached `limit`, `add()` does nothing. The constructor throws a `RangeError` unless `limit` is a whole number of at least 1. |
| `types`    | 10     | The file has no type errors, and fits the signatures above. This counts once a public check in `counting` passes.                               |

## How it is graded

`npm test -- __id__` runs the public checks, and `npm run grade` scores them. They decide 40 of the 100 points. Hidden
checks decide the rest, and they test only what this page says.
