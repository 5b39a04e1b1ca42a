#if 1 + // error here: whole-number expression
#endif
