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

#include "playout/kernel.hpp"
#include "playout/lanes/frame.hpp"
#include "trial/shapes.hpp"

#define YOMI_PRAGMA(text) _Pragma(#text)

#ifdef __clang__
#define YOMI_BEGIN_TARGET(features) \
  YOMI_PRAGMA(clang attribute push(__attribute__((target(features))), apply_to = function))
#define YOMI_END_TARGET YOMI_PRAGMA(clang attribute pop)
#else
#define YOMI_BEGIN_TARGET(features) YOMI_PRAGMA(GCC push_options) YOMI_PRAGMA(GCC target(features))
#define YOMI_END_TARGET YOMI_PRAGMA(GCC pop_options)
#endif

// Planes only stay in registers when their loops are inlined and unrolled. Under a sanitizer that
// takes minutes to compile, so a quick build does without.
#ifdef __CUDACC__
#define YOMI_INLINE __device__ __forceinline__
#define YOMI_UNROLL YOMI_PRAGMA(unroll)
#elif defined(YOMI_QUICK_BUILD)
#define YOMI_INLINE inline
#define YOMI_FLATTEN
#define YOMI_UNROLL
#else
#define YOMI_INLINE [[gnu::always_inline]] inline
#define YOMI_FLATTEN [[gnu::flatten]]
#define YOMI_UNROLL YOMI_PRAGMA(GCC unroll 24)
#endif
