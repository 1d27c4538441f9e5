// Gives training the engine's own features. It reads games as "width height count move...", a move
// being a point's place in row-major order or the number of points for a pass. For the position
// before each move it writes a 32-bit word per point.
#include <iostream>

#include "network/features.hpp"

int main() try {
  using namespace yomi;
  BoardSize size;
  for (int count = 0; std::cin >> size.width >> size.height >> count;) {
    Board board = Board::empty(size);
    for (int place = 0; count > 0 && std::cin >> place; --count) {
      const network::Features features = network::featuresOf(board);
      std::cout.write(reinterpret_cast<const char*>(features.data()),
                      static_cast<std::streamsize>(size.points() * sizeof(features[0])));
      const Point point(place % size.width, place / size.width);
      const Move move = place == size.points() ? Move::pass() : Move(point);
      if (!board.isLegal(move)) throw std::invalid_argument("a game has an illegal move");
      board.play(move);
    }
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
