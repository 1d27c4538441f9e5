// A transformer's attention. A query's scores never leave the registers of the sixteen threads that
// work them out. Those are the CPU's sixteen lanes: each has every sixteenth point.
#pragma once

#include "device/kernels/quads.hpp"
#include "go/types.hpp"

namespace yomi::device {

// How an attention block's projection is laid out: all queries, then keys, then values.
struct Projection {
  Out table;
  BoardSize size;
  int heads;
  int keyHeads;
  int keyStrips;
  int valueStrips;

  constexpr int keyHeadOf(int head) const {
    return head < heads ? head / (heads / keyHeads) : head - heads;
  }
  // The keys follow the queries, as further heads.
  constexpr Out head(int number) const { return table.someStrips(number * keyStrips, keyStrips); }
  constexpr Out values(int keyHead) const {
    return table.someStrips((heads + keyHeads) * keyStrips + keyHead * valueStrips, valueStrips);
  }
};

// Turns the pairs of channels of the queries and the keys.
struct Rotate {
  Projection projection;
  In rotation;

  constexpr int half() const { return projection.keyStrips / 2; }
  constexpr Extent extent() const {
    return {projection.table.rows * kQuadsPerStrip,
            (projection.heads + projection.keyHeads) * half()};
  }

  YOMI_INLINE void at(int x, int y) const {
    const auto [row, column] = QuadPlace::of(x, y % half());
    const int partner = column + half() * kQuadsPerStrip;
    const Out head = projection.head(y / half());
    const int firstStrip = projection.keyHeadOf(y / half()) * head.strips % rotation.strips;
    const In angles = rotation.someStrips(firstStrip, head.strips);
    const int place = row % projection.size.points();
    const int point = place / projection.size.width * kMaxSide + place % projection.size.width;
    const Quad cosines = quadAt(angles, point, column);
    const Quad sines = quadAt(angles, point, partner);
    Quad first = quadAt(head, row, column);
    Quad second = quadAt(head, row, partner);
    YOMI_UNROLL for (int i = 0; i < 4; ++i)
        Floats::rotate(first[i], second[i], cosines[i], sines[i]);
    quadAt(head, row, column) = first;
    quadAt(head, row, partner) = second;
  }
};

// A block has 32 queries of one head on one board, of up to `Chunks` chunks of 64 points.
template <int Chunks>
struct Attend {
  static constexpr int kChunk = 4 * kLanes;
  static constexpr int kMostPoints = Chunks * kChunk;
  static constexpr int kQueries = 4 * kThreads / kLanes;
  static constexpr int kColumns = 8;  // of the values at a time, in quads
  static constexpr Bounds kBounds{kThreads, 2};

  // For one strip of channels, and indexed by the channel.
  struct Scoring {
    std::array<std::array<Quad, kQueries / 4 + 1>, kLanes> queries;
    std::array<std::array<Quad, std::size_t{Chunks} * kLanes>, kLanes>
        keys;  // a lane's four points of a chunk
  };
  // For one chunk, and indexed by the point.
  struct Mixing {
    std::array<std::array<Several<2>, kQueries / 2 + 1>, kChunk> powers;
    std::array<std::array<Quad, kColumns>, kChunk> values;
  };
  struct Shared {
    union {
      Scoring scoring;
      Mixing mixing;
    };
    std::array<katago::Pack, kQueries> largest;
    std::array<katago::Pack, kQueries> sums;
  };

  Projection projection;
  Out mixed;

  Shape shape() const {
    const int points = projection.size.points();
    return {{divideUp(points, kQueries), projection.heads, mixed.rows / points}, kThreads};
  }

  template <class Thread>
  YOMI_INLINE void run(const Thread& thread, Shared& shared) const {
    const int points = projection.size.points();
    const int top = thread.block.z * points;
    const int skipped = thread.block.x * kQueries;
    const int head = thread.block.y;
    const int keyHead = projection.keyHeadOf(head);
    const In queries = projection.head(head).someRows(top + skipped, points - skipped);
    const In keys = projection.head(projection.heads + keyHead).someRows(top, points);
    const In values = projection.values(keyHead).someRows(top, points);
    const Out results =
        mixed.someStrips(head * values.strips, values.strips).someRows(top + skipped, queries.rows);

    Scores scores{};
    for (int strip = 0; strip < keys.strips; ++strip) {
      stash(thread.index, queries.someStrips(strip, 1), keys.someStrips(strip, 1), shared.scoring);
      thread.sync();
      score(thread.index, shared.scoring, scores);
      thread.sync();
    }
    exponentiate(thread, points, shared, scores);
    for (int first = 0; first < values.strips * kQuadsPerStrip; first += kColumns) {
      mix(thread, scores, values, first, shared, results);
    }
  }

 private:
  // For each of a thread's four queries, its four points of each chunk.
  using Scores = std::array<std::array<Quad, Chunks>, 4>;

  YOMI_INLINE static void stash(int thread, const In& queries, const In& keys, Scoring& stage) {
    const auto [row, column] = QuadPlace::of(thread, 0);
    const Quad query = quadOrZero(queries, row, column);
    YOMI_UNROLL for (int k = 0; k < 4; ++k) stage.queries[4 * column + k][row / 4][row % 4] =
        query[k];

    const int lane = thread % kLanes;
    const int part = thread / kLanes % kQuadsPerStrip;
    for (int chunk = thread / kChunk; chunk < Chunks; chunk += kThreads / kChunk) {
      std::array<Quad, 4> own;
      YOMI_UNROLL for (int i = 0; i < 4; ++i) own[i] =
          quadOrZero(keys, chunk * kChunk + i * kLanes + lane, part);
      YOMI_UNROLL for (int k = 0; k < 4; ++k) {
        stage.keys[4 * part + k][chunk * kLanes + lane] = {own[0][k], own[1][k], own[2][k],
                                                           own[3][k]};
      }
    }
  }

  YOMI_INLINE static void score(int thread, const Scoring& stage, Scores& scores) {
    YOMI_UNROLL for (int k = 0; k < kLanes; ++k) {
      const Quad queries = stage.queries[k][thread / kLanes];
      YOMI_UNROLL for (int chunk = 0; chunk < Chunks; ++chunk) {
        const Quad keys = stage.keys[k][chunk * kLanes + thread % kLanes];
        YOMI_UNROLL for (int q = 0; q < 4; ++q) addTimes(scores[q][chunk], queries[q], keys);
      }
    }
  }

  // As on the CPU, the points that fill the last strip have a part in the sums.
  template <class Thread>
  YOMI_INLINE static void exponentiate(const Thread& thread, int points, Shared& shared,
                                       Scores& scores) {
    const int lane = thread.index % kLanes;
    const int firstQuery = thread.index / kLanes * 4;
    YOMI_UNROLL for (int q = 0; q < 4; ++q) {
      float largest = Floats::kScoreOfPadding;
      YOMI_UNROLL for (int strip = 0; strip < 4 * Chunks; ++strip) {
        float& score = scores[q][strip / 4][strip % 4];
        if (strip * kLanes + lane >= points) score = Floats::kScoreOfPadding;
        largest = Floats::max(largest, score);
      }
      shared.largest[firstQuery + q].lanes[lane] = largest;
    }
    thread.sync();
    YOMI_UNROLL for (int q = 0; q < 4; ++q) {
      const float largest = Floats::largest(shared.largest[firstQuery + q]);
      float sum = 0;
      YOMI_UNROLL for (int strip = 0; strip < 4 * Chunks; ++strip) {
        float& score = scores[q][strip / 4][strip % 4];
        score = Floats::exp2(score - largest);
        if (strip * kLanes < points) sum += score;
      }
      shared.sums[firstQuery + q].lanes[lane] = sum;
    }
  }

  // A sum runs over all the points in order, so here a thread has two queries and one column.
  template <class Thread>
  YOMI_INLINE static void mix(const Thread& thread, const Scores& powers, const In& values,
                              int firstColumn, Shared& shared, const Out& results) {
    const int pair = thread.index / kColumns;
    const int column = thread.index % kColumns;
    const int padded = katago::stripsFor(values.rows) * kLanes;
    Mixing& stage = shared.mixing;
    std::array<Quad, 2> sums{};
    YOMI_UNROLL for (int chunk = 0; chunk < Chunks; ++chunk) {
      if (chunk * kChunk >= padded) break;
      YOMI_UNROLL for (int i = 0; i < 4; ++i) {
        auto& row = stage.powers[i * kLanes + thread.index % kLanes];
        row[thread.index / kLanes * 2] = {powers[0][chunk][i], powers[1][chunk][i]};
        row[thread.index / kLanes * 2 + 1] = {powers[2][chunk][i], powers[3][chunk][i]};
        const int point = i * kLanes + pair;
        stage.values[point][column] =
            quadOrZero(values, chunk * kChunk + point, firstColumn + column);
      }
      thread.sync();
      for (int first = 0; first < lesser(kChunk, padded - chunk * kChunk); first += kLanes) {
        YOMI_UNROLL for (int lane = 0; lane < kLanes; ++lane) {
          const Several<2> power = stage.powers[first + lane][pair];
          const Quad value = stage.values[first + lane][column];
          addTimes(sums[0], power[0], value);
          addTimes(sums[1], power[1], value);
        }
      }
      thread.sync();
    }
    YOMI_UNROLL for (int q = 0; q < 2; ++q) {
      if (!hasQuad(results, 2 * pair + q, firstColumn + column)) continue;
      const float factor = 1 / Floats::total(shared.sums[2 * pair + q]);
      YOMI_UNROLL for (int i = 0; i < 4; ++i) sums[q][i] *= factor;
      quadAt(results, 2 * pair + q, firstColumn + column) = sums[q];
    }
  }
};

}  // namespace yomi::device
