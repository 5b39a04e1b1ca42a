#pragma once
inline int shared = 0;
static int own = 0;
inline void bump() { shared++; }
template <typename T> T twice(T x) { return 2 * x; }
int others();
