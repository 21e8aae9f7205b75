/* Loads of adjacent fields are hoisted: reading one field makes the record
   readable.  */

/* { dg-do compile } */
/* { dg-options "-O2 -fhoist-adjacent-loads" } */
/* { dg-final { all-proved } } */

struct tree { struct tree *left, *right; int key; };

struct tree *
child (struct tree *node, int key)
{
  struct tree *result;
  if (key < node->key) /* { dg-proved load-hoisting } */
    result = node->left;
  else
    result = node->right;
  return result;
}

int
find (struct tree *node, int key)
{
  while (node && node->key != key)
    if (key < node->key) /* { dg-proved load-hoisting } */
      node = node->left;
    else
      node = node->right;
  return node != 0;
}
