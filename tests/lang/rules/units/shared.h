#pragma once
int scale(int n, int by = 10);
namespace metric { inline int unit = 1; inline const char *name(int) { return "metre"; } }
namespace imperial { inline int unit = 3; inline const char *name(long) { return "yard"; } }
template <class T> const char *describe(T thing) { return title(thing); }
inline int next_serial() { static int serial; return ++serial; }
const int own_serial = next_serial();
