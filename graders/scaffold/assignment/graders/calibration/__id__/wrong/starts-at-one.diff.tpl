// Mistake: The count starts at 1. No public check in counting passes, so types stays closed too.
// Loses: counting, types
--- reference/src/__Name__.ts
@@
-  private count = 0;
+  private count = 1;
