// Compiles the lane templates for one instruction set, inside an ordinary translation unit.
//
// Compiler flags would not do: they would also apply to inline functions from shared headers, and
// the linker might then keep an AVX copy for every caller. So everything that the lane headers use
// is included here, before the region opens, and all code inside it is a template on the set.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>

#include "playout/ending.hpp"
#include "playout/inlining.hpp"
#include "playout/lanes/frame.hpp"
#include "playout/lanes/layout.hpp"
#include "trial/shapes.hpp"

#ifdef __clang__
#define YOMI_BEGIN_TARGET(features) \
  YOMI_PRAGMA(clang attribute push(__attribute__((target(features))), apply_to = function))
#define YOMI_END_TARGET YOMI_PRAGMA(clang attribute pop)
#else
#define YOMI_BEGIN_TARGET(features) YOMI_PRAGMA(GCC push_options) YOMI_PRAGMA(GCC target(features))
#define YOMI_END_TARGET YOMI_PRAGMA(GCC pop_options)
#endif
