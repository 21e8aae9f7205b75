/* A bad rewrite is refuted, not merely unknown, however many dominators lie
   above it.  Each store here has the fault of real-bugs/cselim-padding.c.  */

/* { dg-do compile } */
/* { dg-options "-O1 -ftrack-macro-expansion=0" } */
/* { dg-require-macro __x86_64__ } */
/* { dg-final { log-times {.verdict == "refuted"} 1024 } } */

#define FILL					\
  {						\
    void *cell = *cells++;			\
    int as_real = *kinds++;			\
    *(unsigned __int128 *) cell = whole;	\
    if (as_real)				\
      *(long double *) cell = real;		\
  }
#define TIMES_4(X) X X X X

void
fill_cells (void **cells, int *kinds, unsigned __int128 whole, long double real)
{
  TIMES_4 (TIMES_4 (TIMES_4 (TIMES_4 (TIMES_4 (FILL))))) /* { dg-vetoed refuted "* lacks some of the bytes it overwrites" "with as_real = 0, *" } */
}
