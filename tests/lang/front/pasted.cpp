Here's what I tried:
```c++
#include <nothing/at/all.h>
int main() {
	printf("line %d\n",​ __LINE__);
}
```
It prints:
```
line 5
```
