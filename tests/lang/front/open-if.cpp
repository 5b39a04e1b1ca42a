#if 1 // error here: no #endif
int x;
