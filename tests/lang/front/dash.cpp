int x = 2 – 1; // error here: minus sign
