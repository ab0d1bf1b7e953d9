#pragma once

// Apart from vectors.h because the header of the intrinsics is slow to compile.

#include "vectors.h"

#ifdef LUOFANG_X86_VECTORS
#include <immintrin.h>
#endif

namespace luofang {

/// Whether any bit of any lane is set.
template <class Word>
    requires(sizeof(Word) == 16)
LUOFANG_KERNEL inline bool anyBit(const Word& word)
{
    std::uint64_t halves[2];
    std::memcpy(halves, &word, sizeof word);
    return (halves[0] | halves[1]) != 0;
}

#ifdef LUOFANG_X86_VECTORS
// These two cannot be forced inline: that is possible only once the kernel is in its caller.
template <class Word>
    requires(sizeof(Word) == 32)
[[gnu::target("avx2")]] inline bool anyBit(const Word& word)
{
    const auto bits = reinterpret_cast<__m256i>(word);
    return _mm256_testz_si256(bits, bits) == 0;
}

template <class Word>
    requires(sizeof(Word) == 64)
[[gnu::target("avx512f")]] inline bool anyBit(const Word& word)
{
    const auto bits = reinterpret_cast<__m512i>(word);
    return _mm512_test_epi32_mask(bits, bits) != 0;
}
#endif

} // namespace luofang
