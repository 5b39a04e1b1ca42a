#include <cstdlib>
#include <iostream>
#include <random>
int main() {
    for (int i = 0; i < 3; i++) std::cout << rand() << ' ';
    for (unsigned seed : {42u, 0u, 4000000000u}) {
        std::srand(seed);
        std::cout << std::rand() << ' ';
    }
    std::mt19937 generator(7);
    std::uniform_int_distribution<int> die(1, 6);
    std::uniform_real_distribution<float> spread(-1.f, 1.f);
    std::uniform_real_distribution<> unit;
    std::bernoulli_distribution coin(0.3);
    for (int i = 0; i < 700; i++) generator();
    for (int i = 0; i < 5; i++) std::cout << die(generator) << ' ' << spread(generator) << ' ' << unit(generator) << ' ' << coin(generator) << "\n";
    for (int n : {7, 8}) {
        std::vector<int> deck(n);
        std::iota(deck.begin(), deck.end(), 0);
        std::shuffle(deck.begin(), deck.end(), generator);
        for (int card : deck) std::cout << card;
        std::cout << "\n";
    }
}
