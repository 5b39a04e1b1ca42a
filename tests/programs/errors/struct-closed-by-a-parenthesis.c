typedef struct { int _t *world); // error here: expected
