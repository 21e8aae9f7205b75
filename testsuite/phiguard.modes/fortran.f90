! Fortran, whose logicals are wider than a bit.

! { dg-do run }
! { dg-options "-O2 -fno-inline -fno-ipa-cp -fno-ipa-sra" }
! { dg-sabotage permute-edges-only instance=1 }
! { dg-final { fails-unguarded } }

module steps
  implicit none
  integer :: calls = 0
contains
  integer function step (x, by)
    integer, value :: x, by
    calls = calls + 1
    step = x + by
  end function

  integer function choose (first, x, floor)
    logical, value :: first
    integer, value :: x, floor
    if (x < floor) x = floor ! { dg-proved min-max }
    if (first) then ! { dg-vetoed refuted "it uses a value that its definition does not dominate" }
      choose = step (x, 100)
    else
      choose = step (x, 200)
    end if
  end function

  logical function exceeds (x, limit)
    real, value :: x, limit
    exceeds = .false.
    if (x > limit) exceeds = .true. ! { dg-proved simplification }
  end function
end module

program main
  use steps
  implicit none
  if (choose (.true., 1, 5) /= 105) stop 1
  if (choose (.false., 7, 5) /= 207) stop 2
  if (.not. exceeds (2.0, 1.0)) stop 3
end program
