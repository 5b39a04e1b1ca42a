#include <cmath>
#include <cstdlib>
#include <iostream>
int main() { float dx = -0.75f; std::cout << abs(dx) << "\n"; } // warning here: the fraction is lost
