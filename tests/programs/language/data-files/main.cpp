// A data file is read through a stream and through stdio. Writing to it changes only this run's copy.
#include <cstdio>
#include <fstream>
#include <iostream>
#include <string>

int main() {
    std::ifstream in("assets/map.txt");
    int width, height;
    in >> width >> height >> std::ws;
    for (std::string row; std::getline(in, row);) std::cout << row << "|";
    FILE *file = fopen("./assets/map.txt", "a+");
    fputs("###\n", file);
    fseek(file, -8, SEEK_END);
    char rows[9] = {};
    fread(rows, 1, 8, file);
    printf("\n%s%ld\n", rows, ftell(file));
    fclose(file);
}
