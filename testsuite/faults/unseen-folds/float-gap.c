/* { dg-do compile } */
/* { dg-options "-O2 -ffast-math -fdump-tree-phiopt1" } */

double
elapsed (double now, double then)
{
  if (now == then)
    return 0.0;
  return now - then;
}

float
correction (float target, float actual, float gain)
{
  float error = target != actual ? target - actual : 0.0f;
  return error * gain;
}

/* { dg-final { scan-tree-dump-not "if \\(" "phiopt1" } } */
