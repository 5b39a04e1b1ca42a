int x;
/* // error here: never closed
