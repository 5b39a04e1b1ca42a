auto x = L"a"; // error here: not supported here
