/* A local that lives in a named register is always writable.  */

/* { dg-do compile } */
/* { dg-require-gcc 12- } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-final { all-proved } } */

void
signal_if (int is_due)
{
  register int code __asm__ ("ebx");
  __asm__ volatile ("" : "=r"(code));
  if (is_due) /* { dg-proved store-elimination } */
    code = 1;
  __asm__ volatile ("" : : "r"(code));
}
