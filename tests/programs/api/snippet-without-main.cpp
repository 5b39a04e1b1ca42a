struct Position { int x, y; };

world.entity("Ship").set<Position>({1, 2});
std::cout << ecs.lookup("Ship").get<Position>().y << "\n";
