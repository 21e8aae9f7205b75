/* Triangles and diamonds, with empty and open arms.  */

/* { dg-do compile } */

extern int work (int);

int
triangle (int c, int x)
{
  if (c) /* { dg-shape triangle } */
    x = work (x);
  return work (x);
}

int
triangle_on_false_edge (int c, int x)
{
  if (c) /* { dg-shape triangle } */
    ;
  else
    x = work (x);
  return work (x);
}

int
empty_triangle (int c, int x, int y)
{
  if (c) /* { dg-shape triangle empty_arm } */
    x = y;
  return work (x);
}

int
diamond (int c, int x)
{
  if (c) /* { dg-shape diamond } */
    x = work (1);
  else
    x = work (x);
  return work (x);
}

/* The else arm is shared by both conditionals.  */
int
open_diamond (int c, int x)
{
  if (c
      && work (0)) /* { dg-record {.shape == "diamond" and .open_arm} } */
    x = work (1);
  else
    x = work (x);
  return work (x);
}

int
nested (int c, int x)
{
  if (c) /* { dg-shape other } */
    {
      if (work (1)) /* { dg-shape triangle } */
	x = work (2);
      x = work (x);
    }
  return work (x);
}

int
dead_end (int c, int x)
{
  if (c) /* { dg-shape other } */
    __builtin_abort ();
  return work (x);
}
