const char *s = "abc; // error here: missing the closing
