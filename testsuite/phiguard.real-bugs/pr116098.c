/* PR116098: match_simplify_replacement hoists a byte-to-_Bool
   VIEW_CONVERT_EXPR out of its guard and ORs it into the result, although on
   the other path the byte is not 0 or 1.  */

/* { dg-do run } */
/* { dg-options "-O1" } */
/* { dg-real-bug 14.1.0 14.2.0 } */

enum { TOGGLE = 4, DIMMER = 7, ABSENT = 9 };

struct control
{
  long kind;
  union { _Bool on; unsigned char level; long raw; } as;
};

/* The local copy is split into scalars, with one byte standing for both
   "on" and "level".  "on" is only read when the control is a toggle.  */
__attribute__((noipa)) _Bool
draws_power (const struct control *src)
{
  struct control c = *src;
  if (c.kind == ABSENT)
    return 0;
  if (c.kind == TOGGLE) /* { dg-vetoed refuted "it views a value as a type that cannot hold it" } */
    return c.as.on;
  return 1;
}

int
main (void)
{
  struct control lamp = { DIMMER, { .level = 0x5a } };
  volatile int count = draws_power (&lamp);
  if (count != 1)
    __builtin_abort ();
  return 0;
}
