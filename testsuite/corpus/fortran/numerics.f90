! SPDX-License-Identifier: GPL-3.0-or-later
! Solves equations, advects a wave and sorts.  Exits with 0 if the residual is
! small, the wave keeps its mass and bounds, and the order is right.

! Gaussian elimination with partial pivoting; X holds the right side at first.
subroutine solve (n, a, x)
  implicit none
  integer, intent (in) :: n
  real (8), intent (inout) :: a(n, n), x(n)
  integer :: j, k, pivot

  do k = 1, n
    pivot = k - 1 + maxloc (abs (a(k:, k)), 1)
    if (pivot /= k) then
      a([k, pivot], :) = a([pivot, k], :)
      x([k, pivot]) = x([pivot, k])
    end if
    a(k + 1:, k) = a(k + 1:, k) / a(k, k)
    do j = k + 1, n
      if (a(k, j) /= 0) a(k + 1:, j) = a(k + 1:, j) - a(k + 1:, k) * a(k, j)
    end do
    x(k + 1:) = x(k + 1:) - a(k + 1:, k) * x(k)
  end do
  do k = n, 1, -1
    x(k) = (x(k) - dot_product (a(k, k + 1:), x(k + 1:))) / a(k, k)
  end do
end subroutine

! One upwind step on a ring, with the minmod limiter.
subroutine advect (n, u, courant)
  implicit none
  integer, intent (in) :: n
  real (8), intent (inout) :: u(n)
  real (8), intent (in) :: courant
  real (8) :: left(n), right(n), slope(n), flux(n)

  left = u - cshift (u, -1)
  right = cshift (u, 1) - u
  where (left * right > 0)
    slope = sign (min (abs (left), abs (right)), left)
  elsewhere
    slope = 0
  end where
  flux = courant * (u + (1 - courant) * slope / 2)
  u = u - flux + cshift (flux, -1)
end subroutine

subroutine heap_sort (n, keys)
  implicit none
  integer, intent (in) :: n
  integer, intent (inout) :: keys(n)
  integer :: i

  do i = n / 2, 1, -1
    call sift (i, n)
  end do
  do i = n, 2, -1
    keys([1, i]) = keys([i, 1])
    call sift (1, i - 1)
  end do
contains
  subroutine sift (first, last)
    integer, intent (in) :: first, last
    integer :: parent, child, key

    parent = first
    key = keys(parent)
    do while (2 * parent <= last)
      child = 2 * parent
      if (child < last) then
        if (keys(child + 1) > keys(child)) child = child + 1
      end if
      if (keys(child) <= key) exit
      keys(parent) = keys(child)
      parent = child
    end do
    keys(parent) = key
  end subroutine
end subroutine

program numerics
  implicit none
  integer, parameter :: n = 100
  real (8), allocatable :: a(:, :), factors(:, :), b(:), x(:), u(:)
  integer, allocatable :: keys(:)
  integer :: round, i, seed
  real (8) :: mass

  allocate (a(n, n))
  seed = 1
  do round = 1, 100
    keys = [(draw (), i = 1, n * n)]
    a = reshape (keys, [n, n]) / 32768d0 - 1
    b = sum (a, 2)
    factors = a
    x = b
    call solve (n, factors, x)
    if (maxval (abs (matmul (a, x) - b)) > 1d-8) error stop 1

    u = merge (1d0, 0.25d0, keys(:1000) > 30000)
    mass = sum (u)
    do i = 1, 200
      call advect (size (u), u, 0.4d0)
    end do
    if (abs (sum (u) - mass) > 1d-6) error stop 2
    if (any (u < 0.249d0 .or. u > 1.001d0)) error stop 3

    i = count (modulo (keys, 3) == 0)
    call heap_sort (size (keys), keys)
    if (any (keys(2:) < keys(:n * n - 1))) error stop 4
    if (count (modulo (keys, 3) == 0) /= i) error stop 5
  end do
contains
  integer function draw ()
    seed = int (modulo (seed * 48271_8, 2147483647_8))
    draw = ishft (seed, -15)
  end function
end program
