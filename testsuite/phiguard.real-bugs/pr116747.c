/* PR116747: cond_if_else_store_replacement pairs two stores of one arm with
   the same store of the other arm, removes that store twice and crashes.  */

/* { dg-do run } */
/* { dg-options "-O2 -fno-tree-dse" } */
/* { dg-real-bug 12.1.0 13.1.0 13.2.0 13.3.0 13.4.0 14.1.0 14.2.0 14.3.0 14.4.0 15.1.0 15.2.0 } */

long history[2];
int depth;

/* The index is provably past the array, which makes the dependence test
   call the two stores independent.  depth stays 0, so they never run.  */
__attribute__((noipa)) void
record (int revise, unsigned char slot, long draft, long final)
{
  if (depth > 0)
    {
      int at = slot + 2;
      if (revise) /* { dg-vetoed crashed "it crashes the pass" "*Segmentation fault" } */
	{
	  history[at] = draft;
	  history[at] = final;
	}
      else
	history[at] = draft;
      depth--;
    }
}

int
main (void)
{
  record (1, 0, 4, 5);
  if (history[0] != 0 || history[1] != 0)
    __builtin_abort ();
  return 0;
}
