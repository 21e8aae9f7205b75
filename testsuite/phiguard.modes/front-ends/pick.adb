-- SPDX-License-Identifier: GPL-3.0-or-later
-- An index is compared with its bounds, and a Boolean has eight bits.
function Pick (I, J : Integer) return Integer is
   type Row is array (1 .. 40) of aliased Integer;
   Table : Row with Import, External_Name => "table";
   P : access Integer := Table (I)'Access;
   Q : access Integer := Table (J)'Access;
   function Read (P : access Integer) return Integer with Import;
begin
   return Read (if P = Q then Q else P);
end Pick;
