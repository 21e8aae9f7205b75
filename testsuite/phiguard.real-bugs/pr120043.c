/* PR120043: cond_store_replacement makes a guarded store to a const object
   unconditional; it only checks that the object can be read, so the write-back
   faults.  */

/* { dg-do run } */
/* { dg-options "-O2 -fallow-store-data-races" } */
/* { dg-real-bug 15.1.0 } */

const long factory_limit = 640;

/* The store is never reached: main always passes unlocked == 0.  */
__attribute__((noipa)) void
maybe_patch (int unlocked, long limit)
{
  long *slot = (long *) &factory_limit;
  if (unlocked) /* { dg-vetoed refuted "it adds a store to memory that may not be writable" "with unlocked = 0, *" } */
    *slot = limit;
}

int
main (void)
{
  maybe_patch (0, 800);
  return 0;
}
