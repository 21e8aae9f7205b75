/* A sum and a store before a conditional in a loop, for damage.cc to spoil.  */

int last;

int next (int);
void report (int);

void
scan (int limit)
{
  for (;;)
    {
      int level = next (limit) + 3;
      last = level;
      if (level > limit)
	break;
      report (level);
    }
}
