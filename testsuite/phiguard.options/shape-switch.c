/* A switch is no conditional, and an arm that ends in one is open.  */

/* { dg-do compile } */
/* { dg-final { log-times {.function == "only_switch" and .pass == "phiopt1"} 0 } } */

extern int work (int);

int
only_switch (int c, int x)
{
  switch (c)
    {
    case 1:
      x = work (1);
      break;
    case 20:
      x = work (x);
      break;
    case 300:
      x = work (3);
      break;
    }
  return work (x);
}

/* A case label gives the arm a second way in.  */
int
case_in_arm (int c, int x)
{
  switch (c)
    {
    case 1:
      if (work (1)) /* { dg-shape triangle open_arm } */
	{
	case 20:
	  x = work (x);
	}
      x = work (x);
      break;
    case 300:
      x = work (3);
      break;
    }
  return work (x);
}
