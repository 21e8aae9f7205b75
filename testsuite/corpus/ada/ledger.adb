--  SPDX-License-Identifier: GPL-3.0-or-later
--  Books random payments with Ada's containers, packed records and run-time
--  checks.  Raises an exception unless the books balance.

with Ada.Containers.Generic_Array_Sort;
with Ada.Containers.Ordered_Maps;

procedure Ledger is
   type Word is mod 2 ** 32;
   type Account is range 0 .. 1023;
   type Money is delta 0.01 digits 12;
   type Kind is (Deposit, Withdrawal, Fee, Refund);

   type Payment is record
      Owner   : Account;
      What    : Kind;
      Cleared : Boolean;
      Cents   : Integer range 0 .. 65_535;
   end record
     with Pack;

   type Payments is array (Positive range <>) of Payment;

   function "<" (Left, Right : Payment) return Boolean is
     (Left.Owner < Right.Owner
      or else (Left.Owner = Right.Owner and then Left.Cents < Right.Cents));

   procedure Sort is
     new Ada.Containers.Generic_Array_Sort (Positive, Payment, Payments);

   package Balances is new Ada.Containers.Ordered_Maps (Account, Money);

   Seed : Word := 1;

   function Draw (Bound : Word) return Natural is
   begin
      Seed := Seed * 1_664_525 + 1_013_904_223;
      return Natural (Seed / 256 mod Bound);
   end Draw;

   function Value (Item : Payment) return Money is
      Amount : constant Money := Money'(0.01) * Item.Cents;
   begin
      if not Item.Cleared then
         return 0.0;
      end if;
      case Item.What is
         when Deposit | Refund => return Amount;
         when Withdrawal => return -Amount;
         when Fee => return -Money'Max (1.0, Money'Min (Amount, 25.0));
      end case;
   end Value;

   Day   : Payments (1 .. 10_000);
   Books : Balances.Map;
   Total : Money := 0.0;
begin
   for Owner in Account loop
      Books.Insert (Owner, 0.0);
   end loop;
   for Round in 1 .. 80 loop
      for Item of Day loop
         Item := (Account (Draw (1024)), Kind'Val (Draw (4)), Draw (7) > 0,
                  Draw (65_536));
         Total := Total + Value (Item);
      end loop;
      Sort (Day);
      if (for some I in 2 .. Day'Last => Day (I) < Day (I - 1)) then
         raise Program_Error;
      end if;
      for Item of Day loop
         Books.Replace (Item.Owner, Books.Element (Item.Owner) + Value (Item));
      end loop;
   end loop;
   for Balance of Books loop
      Total := Total - Balance;
   end loop;
   if Total /= 0.0 then
      raise Program_Error;
   end if;
end Ledger;
