(* SPDX-License-Identifier: GPL-3.0-or-later *)
MODULE choose;

FROM libc IMPORT close, dup, exit;

PROCEDURE Choose (first, x, floor: INTEGER);
BEGIN
   IF x < floor THEN
      x := floor
   END;
   IF first # 0 THEN
      x := dup (x)
   ELSE
      x := close (x)
   END;
   exit (x)
END Choose;

BEGIN
   Choose (dup (0), dup (1), dup (2))
END choose.
