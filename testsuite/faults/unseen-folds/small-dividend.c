/* { dg-do compile } */
/* { dg-options "-Os -fdump-tree-optimized" } */

unsigned
slot (unsigned hash, unsigned size)
{
  return hash < size ? hash : hash % size;
}

unsigned long
whole_records (unsigned long bytes, unsigned long record)
{
  if (bytes < record)
    return 0;
  return bytes / record;
}

int
column (int offset, int width)
{
  offset &= 0xffff;
  width &= 0xff;
  if (offset >= width)
    offset %= width;
  return offset;
}

/* { dg-final { scan-tree-dump-not "if \\(" "optimized" } } */
