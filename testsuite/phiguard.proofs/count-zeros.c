/* The guard of clz and ctz goes where the target defines them for zero.  */

/* { dg-do compile } */
/* { dg-options "-O2" } */
/* { dg-require-gcc 11- } */
/* { dg-final { all-proved } } */

#if defined __x86_64__ || defined __i386__
#pragma GCC target("lzcnt,bmi")
#endif

int
clz (unsigned a)
{
  int result = 32;
  if (a != 0) /* { dg-proved builtin 11- } */
    result = __builtin_clz (a);
  return result;
}

int
ctz (unsigned a)
{
  int result = 32;
  if (a != 0) /* { dg-proved builtin 11- } */
    result = __builtin_ctz (a);
  return result;
}
