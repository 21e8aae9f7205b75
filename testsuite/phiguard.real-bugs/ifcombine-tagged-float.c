/* ifcombine compares a union's float before the tag is tested.  The integer
   there has the bits of a signalling NaN, so "invalid" is raised in a program
   that has no NaN.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-real-bug debian-11 debian-12 13.4.0 14.2.0 15.2.0 16.2.0 } */

struct value
{
  int is_real;
  union { int whole; float real; };
};

__attribute__((noipa)) void
report (void)
{
}

__attribute__((noipa)) void
report_if_unit (const struct value *given)
{
  struct value v = *given;
  if (v.is_real) /* { dg-vetoed unknown "it computes with an unused float that may be a signalling NaN" } */
    if (v.real == 1)
      report ();
}

int
main (void)
{
  struct value debt = { 0, { .whole = -5000000 } };
  report_if_unit (&debt);
  return __builtin_ia32_stmxcsr () & 1;
}
