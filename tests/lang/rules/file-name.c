// __FILE_NAME__ is __FILE__ without its folders.
#include <stdio.h>

#define LOG(text) puts(__FILE_NAME__ ": " text)

int main(void) {
#line 1 "src/game/player.c"
    LOG(__FILE__);
#line 1 "enemy.c"
#ifdef __FILE_NAME__
    LOG(__FILE__);
#endif
    return 0;
}
