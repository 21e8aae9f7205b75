/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Choices between references, as std::min and std::max make them, and a way to
   write many.  */

template <typename T>
static inline const T &
lesser (const T &a, const T &b)
{
  if (b < a)
    return b;
  return a;
}

template <typename T>
static inline const T &
greater (const T &a, const T &b)
{
  if (a < b)
    return b;
  return a;
}

struct numbers
{
  int v[40];
};

#define FIVE(M, n, a, b, c, d, e) M (n##a) M (n##b) M (n##c) M (n##d) M (n##e)
#define TEN(M, n) FIVE (M, n, 0, 1, 2, 3, 4) FIVE (M, n, 5, 6, 7, 8, 9)
#define THIRTY(M) TEN (M, 1) TEN (M, 2) TEN (M, 3)
