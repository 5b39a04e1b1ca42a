int main() { printf("%d\n", 'ab'); } // warning here: double quotes
