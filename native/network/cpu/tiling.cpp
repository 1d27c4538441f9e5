#include "network/cpu/tiling.hpp"

namespace yomi::katago {

Tiling::Tiling(const Tiles& plan) : tiles(plan.count()), termCount(plan.termCount()) {
  for (int i = 0; i < Tiles::kWindow; ++i) {
    for (int j = 0; j < Tiles::kWindow; ++j) runs[i][j] = plan.runOf(i, j);
  }
  for (int number = 0; Tile & tile : tiles) {
    const Tiles::Tile planned = plan[number++];
    tile.height = plan.heightOf(planned);
    tile.width = plan.widthOf(planned);
    for (int i = 0; i < tile.height + 2; ++i) {
      for (int j = 0; j < tile.width + 2; ++j) {
        tile.points[i][j] = plan.pointOf(planned, i, j);
        tile.terms[i][j] = plan.termOf(planned, i, j);
      }
    }
  }
}

}  // namespace yomi::katago
