#pragma once

// Runs a kernel with the widest vector instructions that this processor has. The kernel is written
// once, with the compiler's portable vector types, and compiled for each instruction set.

#include <cstdint>
#include <cstring>
#include <type_traits>

#if defined(__GNUC__)
#define LUOFANG_KERNEL __attribute__((always_inline))
#else
#define LUOFANG_KERNEL
#endif

#if defined(__GNUC__) && defined(__x86_64__)
#define LUOFANG_X86_VECTORS
#endif

namespace luofang {

/// From the narrowest. `Baseline` is SSE2 on x86-64 and NEON on Arm.
enum class VectorSet : std::uint8_t { Baseline, Avx2, Avx512 };

/// A register of `Bytes` bytes, split into lanes. Other compilers get a single lane.
template <class Lane, int Bytes>
struct VectorOf {
#if defined(__GNUC__)
    using Type [[gnu::vector_size(Bytes)]] = Lane;
#else
    using Type = Lane;
#endif
};

/// Calls `visit(0)`, `visit(1)` and so on, spelled out.
template <int Count, class Visit>
LUOFANG_KERNEL inline void unrolled(const Visit& visit)
{
    if constexpr (Count > 0) {
        unrolled<Count - 1>(visit);
        visit(Count - 1);
    }
}

/// Whether any bit of any lane is set.
template <class Word>
LUOFANG_KERNEL inline bool anyBit(const Word& word)
{
    if constexpr (sizeof(Word) <= sizeof(std::uint64_t)) {
        return word != 0;
    } else {
        using Part = std::conditional_t<sizeof(Word) == 16, std::uint64_t,
                                        typename VectorOf<std::uint64_t, sizeof(Word) / 2>::Type>;
        Part halves[2];
        std::memcpy(halves, &word, sizeof word);
        const Part either = halves[0] | halves[1];
        return anyBit(either);
    }
}

inline VectorSet widestVectors()
{
#ifdef LUOFANG_X86_VECTORS
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2"))
        return VectorSet::Baseline;
    const bool wide = __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl");
    return wide ? VectorSet::Avx512 : VectorSet::Avx2;
#else
    return VectorSet::Baseline;
#endif
}

#ifdef LUOFANG_X86_VECTORS
template <class Kernel>
[[gnu::target("avx2,bmi,bmi2,lzcnt,popcnt")]] auto withAvx2(const Kernel& kernel)
{
    return kernel.template operator()<32>();
}

template <class Kernel>
[[gnu::target("avx512bw,avx512vl,bmi,bmi2,lzcnt,popcnt")]] auto withAvx512(const Kernel& kernel)
{
    return kernel.template operator()<64>();
}
#endif

/// Calls `kernel<Bytes>()`. Only what is marked `LUOFANG_KERNEL` is sure to be compiled for `set`.
template <class Kernel>
auto withVectors([[maybe_unused]] VectorSet set, const Kernel& kernel)
{
#ifdef LUOFANG_X86_VECTORS
    if (set == VectorSet::Avx512)
        return withAvx512(kernel);
    if (set == VectorSet::Avx2)
        return withAvx2(kernel);
#endif
    return kernel.template operator()<16>();
}

} // namespace luofang
