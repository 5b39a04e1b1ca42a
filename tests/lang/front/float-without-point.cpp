float x = 1f; // error here: 1.0f
