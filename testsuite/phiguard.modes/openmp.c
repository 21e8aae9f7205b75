/* The body of a parallel loop is outlined into a function of its own.  */

/* { dg-do compile } */
/* { dg-options "-O2 -fopenmp" } */
/* { dg-require-macro __unix__ } */
/* { dg-sabotage use-value-on-other-edge } */
/* { dg-final { fails-unguarded -fchecking } } */
/* { dg-final { log-has {.function | contains("_omp_fn")} } } */
/* { dg-final { same-assembly } } */

extern int first_source (int), second_source (int);

int
largest (const int *values, int n)
{
  int best = 0;
#pragma omp parallel for reduction(max : best)
  for (int i = 0; i < n; i++)
    {
      int next;
      if (values[i] & 1) /* { dg-vetoed refuted "it uses a value that its definition does not dominate" } */
	next = first_source (i);
      else
	next = second_source (i);
      if (next > best) /* { dg-proved min-max } */
	best = next;
    }
  return best;
}
