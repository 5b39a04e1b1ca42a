#warning careful // warning here: careful
#error don't go on // error here: don't go on
