/* Loads are hoisted from records of variable size, and from packed ones.  */

/* { dg-do compile } */
/* { dg-options "-O2" } */
/* { dg-final { all-proved } } */

int
from_variable (int n, void *memory, int first)
{
  struct row
  {
    int low, high;
    char text[n];
  } *row = memory;
  return first ? row->low : row->high; /* { dg-proved load-hoisting } */
}

struct __attribute__ ((packed, aligned (8))) span
{
  int start, end;
};

int
from_packed (struct span *spans, int i, int first)
{
  return first ? spans[i].start : spans[i].end;
}

#ifdef __SEG_GS
int
from_segment (struct span __seg_gs *span, int first)
{
  return first ? span->start : span->end;
}
#endif
