// An EH edge opens an arm, and a shared landing pad is no join.

// { dg-do compile }

extern int may_throw (int);
extern int cannot_throw (int) noexcept;

int
closed (int c, int x)
{
  try
    {
      may_throw (0);
      if (c) // { dg-shape diamond }
	x = cannot_throw (1);
      else
	x = cannot_throw (x);
      return may_throw (x);
    }
  catch (...)
    {
      return -1;
    }
}

void
throwing_arm (int c)
{
  try
    {
      if (c) // { dg-shape triangle open_arm }
	may_throw (1);
      may_throw (2);
    }
  catch (...)
    {
      cannot_throw (3);
    }
}

void
throwing_arms (int c)
{
  try
    {
      if (c) // { dg-shape diamond open_arm }
	may_throw (1);
      else
	may_throw (2);
      may_throw (3);
    }
  catch (...)
    {
      cannot_throw (4);
    }
}
