int larger (int, int);

volatile int input = 3;

/* The two arms' stores are left for cselim, which under -flto runs at link
   time.  */
__attribute__ ((noipa)) void
store_either (int *place, int choice, int a, int b)
{
  if (choice)
    *place = a;
  else
    *place = b;
}

int
main (void)
{
  int result;
  store_either (&result, input, larger (input, 7), 0);
  return result != 7;
}
