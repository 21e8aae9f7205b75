/* hoist_adjacent_loads loads both fields, though one is unset, and a later
   conditional load reuses the result.  phiopt then turns "force ? 1 : global"
   into an OR, which lets the stray bits of the unset byte through.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-real-bug 14.2.0 15.2.0 16.2.0 } */

struct options
{
  _Bool local, global;
};

_Bool chosen;

/* GLOBAL has been set unless both IS_LOCAL and FORCE are.  */
__attribute__((noipa)) _Bool
is_enabled (const struct options *o, int is_local, int force)
{
  _Bool setting = is_local ? o->local : o->global;
  _Bool result = 1;
  if (!force) /* { dg-vetoed unknown "it computes with a value from memory that may be unset" } */
    result = o->global;
  chosen = setting;
  return result;
}

int
main (void)
{
  struct options o;
  __builtin_memset (&o, 0xaa, sizeof o);
  o.local = 0;
  volatile int result = is_enabled (&o, 1, 1);
  if (result != 1)
    __builtin_abort ();
  return 0;
}
