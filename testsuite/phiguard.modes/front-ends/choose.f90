! SPDX-License-Identifier: GPL-3.0-or-later
integer function choose (first, x, floor)
  logical, value :: first
  integer, value :: x, floor
  integer, external :: one, two
  if (x < floor) x = floor
  if (first) then
    choose = one (x + 1)
  else
    choose = two (x + 2)
  end if
  choose = choose * x
end function
