/* Every instance of both passes classifies a conditional before and after its
   run, in the log, in the dump of the phiguard pass and under -fopt-info.  */

/* { dg-do compile } */
/* { dg-options "-O2 -fplugin-arg-phiguard-shapes -fdump-tree-all -fopt-info-all=remarks" } */

extern int work (int);

int
stays (int c, int x)
{
  if (c) /* { dg-message "before phiopt1: diamond" } */
    x = work (1);
  else
    x = work (x);
  return work (x);
}

/* { dg-final { foreach pass {phiopt1 phiopt2 phiopt3 phiopt4 cselim} { foreach when {before after} { log-times ".function == \"stays\" and .shape == \"diamond\" and .pass == \"$pass\" and .when == \"$when\"" 1 } } } } */
/* { dg-final { scan-file *t.phiguard* {diamond} } } */
/* { dg-final { scan-file remarks {before-and-after\.c:12:\d+: .*diamond} } } */
