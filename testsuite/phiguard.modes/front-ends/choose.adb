-- SPDX-License-Identifier: GPL-3.0-or-later
function Choose (First : Boolean; X, Floor : Integer) return Integer is
   function One (X : Integer) return Integer with Import;
   function Two (X : Integer) return Integer with Import;
   Larger : Integer := X;
begin
   if X < Floor then
      Larger := Floor;
   end if;
   return Two (if First then One (Larger) else Two (Larger));
end Choose;
