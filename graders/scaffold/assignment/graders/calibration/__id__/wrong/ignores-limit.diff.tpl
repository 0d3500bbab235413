// Mistake: The limit is neither checked nor used.
// Loses: limit
--- reference/src/__Name__.ts
@@
-    if (!Number.isInteger(limit) || limit < 1) throw new RangeError("The limit must be a whole number of at least 1.");
@@
-    if (this.count < this.limit) this.count += 1;
+    this.count += 1;
