int larger (int, int), check_bug (void);

int
main (void)
{
  return check_bug () || larger (3, 7) != 7;
}
