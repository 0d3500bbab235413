// Mistake: getCount() is declared to return a string.
// Loses: types
--- reference/src/__Name__.ts
@@
-  getCount(): number {
+  getCount(): string {
