#include "network/cpu/attention.hpp"

#include <algorithm>

namespace yomi::katago {
namespace {

// So that their scores stay in the second-level cache.
constexpr int kQueriesAtOnce = 96;

// As weights for the queries: a row for each channel and a column for each point.
void transposeKeys(In keys, Out transposed) {
  std::fill_n(transposed.strip(transposed.strips - 1), transposed.rows, Pack{});
  for (int strip = 0; strip < keys.strips; ++strip) {
    for (int point = 0; point < keys.rows; ++point) {
      const Pack& key = keys.strip(strip)[point];
      Pack* const rows = transposed.strip(point / kLanes) + strip * kLanes;
      for (int lane = 0; lane < kLanes; ++lane) rows[lane].lanes[point % kLanes] = key.lanes[lane];
    }
  }
}

// As weights for the scores, which come in whole strips.
void padValues(In values, Out padded) {
  for (int strip = 0; strip < values.strips; ++strip) {
    Pack* const end = std::copy_n(values.strip(strip), values.rows, padded.strip(strip));
    std::fill_n(end, padded.rows - values.rows, Pack{});
  }
}

void divideRows(Out table, std::span<const float> divisors) {
  for (int row = 0; row < table.rows; ++row) {
    const float factor = 1 / divisors[row];
    for (int strip = 0; strip < table.strips; ++strip) {
      for (float& value : table.strip(strip)[row].lanes) value *= factor;
    }
  }
}

void mixHead(In queries, In keys, In values, Out mixed, const Kernel& kernel,
             Workspace& workspace) {
  const int points = queries.rows;
  Workspace::Scope scope(workspace);
  const Out allScores = scope.take(stripsFor(points), kQueriesAtOnce);
  std::array<float, kQueriesAtOnce> sums{};
  for (int first = 0; first < points; first += kQueriesAtOnce) {
    const int count = std::min(kQueriesAtOnce, points - first);
    const Out scores = allScores.someRows(0, count);
    kernel.multiply(queries.someRows(first, count), keys, scores, Write::Over);
    kernel.exponentiate(scores, points, sums);
    kernel.multiply(scores, values, mixed.someRows(first, count), Write::Over);
    divideRows(mixed.someRows(first, count), sums);
  }
}

}  // namespace

void attend(const Attention& block, BoardSize size, Out projected, Out mixed, const Kernel& kernel,
            Workspace& workspace) {
  const int keyStrips = block.keyStrips;
  const int valueStrips = block.valueStrips;
  const int firstValueStrip = (block.heads + block.keyHeads) * keyStrips;
  const int sharers = block.heads / block.keyHeads;
  Workspace::Scope scope(workspace);
  const Out keys = scope.take(stripsFor(size.points()), keyStrips * kLanes);
  const Out values = scope.take(valueStrips, stripsFor(size.points()) * kLanes);
  for (int keyHead = 0; keyHead < block.keyHeads; ++keyHead) {
    // The keys follow the queries, as further heads.
    const auto rotated = [&](int head) {
      const Out channels = projected.someStrips(head * keyStrips, keyStrips);
      if (!block.rotation) return channels;
      const In all = block.rotation->view();
      kernel.rotate(all.someStrips(keyHead * keyStrips % all.strips, keyStrips), size, channels);
      return channels;
    };
    transposeKeys(rotated(block.heads + keyHead), keys);
    padValues(projected.someStrips(firstValueStrip + keyHead * valueStrips, valueStrips), values);
    for (int head = keyHead * sharers; head < (keyHead + 1) * sharers; ++head) {
      mixHead(rotated(head), keys, values, mixed.someStrips(head * valueStrips, valueStrips),
              kernel, workspace);
    }
  }
}

}  // namespace yomi::katago
