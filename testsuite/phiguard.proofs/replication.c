/* From GCC 17, phiopt copies a test of a PHI to where its argument is made.  */

/* { dg-do compile } */
/* { dg-require-gcc 17- } */
/* { dg-options "-O2" } */
/* { dg-final { all-proved } } */
/* { dg-final { same-assembly } } */

void note (int);
int next (void);

void
either (int choice, int limit)
{
  _Bool is_low;
  if (choice)
    is_low = next () < limit;
  else
    is_low = next () > 7;
  if (is_low) /* { dg-proved replication } */
    note (1);
}

/* The uses of COUNT come to be of a new PHI.  */

int
used_later (int choice, int limit)
{
  int count;
  _Bool is_low;
  if (choice)
    count = next (), is_low = count < limit;
  else
    count = next () + 2, is_low = next ();
  if (is_low) /* { dg-proved replication } */
    note (count);
  else
    note (0);
  note (3);
  return count * 5;
}

/* The copies leave blocks unreachable.  The order in which they go is that of
   the arguments of the PHIs after them.  */

int
nested (int choice, int low, int high)
{
  _Bool is_open = choice ? low < high : low > choice;
  if (is_open)
    {
      note (0);
      if (choice == 3)
	high = 1, is_open = low < 7;
      else
	is_open = high > 9;
      if (is_open)
	low = next (), high = next ();
    }
  return low + high;
}
