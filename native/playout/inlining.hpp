// Planes only stay in registers when their loops are inlined and unrolled, and only inlined code
// takes on a kernel's instruction set. Under a sanitizer that takes minutes to compile, so a quick
// build does without.
#pragma once

#define YOMI_PRAGMA(text) _Pragma(#text)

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
