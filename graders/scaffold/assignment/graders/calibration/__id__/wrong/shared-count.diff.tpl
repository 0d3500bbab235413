// Mistake: The count is static, so all objects share it.
// Loses: counting
--- reference/src/__Name__.ts
@@
-  private count = 0;
+  private static count = 0;
@@
     this.limit = limit;
+    __Name__.count = 0;
@@
-    if (this.count < this.limit) this.count += 1;
+    if (__Name__.count < this.limit) __Name__.count += 1;
@@
-    return this.count;
+    return __Name__.count;
