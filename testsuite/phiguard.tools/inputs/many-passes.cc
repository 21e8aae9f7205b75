/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Has work for most passes: loops, exceptions, virtual calls and twins.  */

struct base
{
  virtual int scale (int value) { return value; }
  virtual ~base () {}
};

struct doubler : base
{
  int scale (int value) override
  {
    if (value > 99)
      throw value;
    return value * 2;
  }
};

static int first[256], second[256];

#define SUM(NAME)                       \
  static int NAME (const int *values)   \
  {                                     \
    int sum = 0;                        \
    for (int i = 0; i < 256; i++)       \
      if (values[i] > 0)                \
	sum += values[i];               \
    return sum;                         \
  }

SUM (total)
SUM (twin_total)

inline __attribute__ ((always_inline)) int
weight (int key)
{
  switch (key)
    {
    case 0: return 4;
    case 1: return 9;
    case 2: return 1;
    default: return 0;
    }
}

int
main (int argc, char **)
{
  base *scaler = new doubler;
  for (int i = 0; i < 256; i++)
    first[i] = i & 1 ? second[i] + argc : weight (i);
#pragma omp simd
  for (int i = 0; i < 256; i++)
    second[i] = first[i] * 2;
  int result;
  try
    {
      result = scaler->scale (total (first));
    }
  catch (int thrown)
    {
      result = thrown;
    }
  delete scaler;
  return result != twin_total (second) / 2;
}
