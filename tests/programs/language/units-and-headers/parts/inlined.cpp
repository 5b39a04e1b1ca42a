int included() { return 7; }
