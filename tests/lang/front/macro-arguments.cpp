#define ONE(x) x
int a[] = ONE({1, 2}); // error here: takes 1 argument, not 2
