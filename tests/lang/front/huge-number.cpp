auto x = 99999999999999999999; // error here: too large
