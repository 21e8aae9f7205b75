-- SPDX-License-Identifier: GPL-3.0-or-later
-- An instance of a container has hundreds of rewrites.
with Ada.Containers.Vectors;
function Sum (N : Integer) return Integer is
   package Vectors is new Ada.Containers.Vectors (Positive, Integer);
   Items : Vectors.Vector;
   Total : Integer := 0;
begin
   Items.Append (N);
   for Item of Items loop
      Total := Total + Item;
   end loop;
   return Total;
end Sum;
