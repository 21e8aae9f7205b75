/* { dg-do compile } */
/* { dg-options "-O2 -fdump-tree-phiopt1" } */

typedef __SIZE_TYPE__ size_t;

size_t
base64_groups (size_t len)
{
  if (len == 0)
    return 0;
  return (len + 2) / 3;
}

unsigned
pages (unsigned lines)
{
  return lines ? (lines + 59) / 60 : 0;
}

/* { dg-final { scan-tree-dump-not "if \\(" "phiopt1" } } */
