/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What -Ofast lets reassoc and forwprop do to floats, and to their vectors.  */

/* { dg-do compile } */
/* { dg-options "-Ofast -fplugin-arg-phiguard-passes=all" } */
/* { dg-final { all-proved } } */
/* { dg-final { log-has {.pass | test("reassoc")} } } */
/* { dg-final { same-assembly } } */

enum { N = 4096 };
float gain[N], bonus[N], loss[N];

float
balance (void)
{
  float sum = 0;
  for (int i = 0; i < N; i++)
    sum = sum + gain[i] + bonus[i] * 2 - loss[i] + 1;
  return sum;
}

double
factored (double a, double b, double c, double d)
{
  return a * b + d + a * c;
}

double
power (double x, double y)
{
  return x * y * x * x * x;
}

float
scaled (float x, float y)
{
  float tenth = x * 0.1f, part = tenth * y;
  return part * 0.7f;
}

double
divided (double a, double b, double c)
{
  double share = a / b;
  return share / c;
}

float
negated (float a, float b, float *kept)
{
  float difference = a - b;
  *kept = a;
  return -difference;
}
