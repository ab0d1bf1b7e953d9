#pragma once

// Runs a kernel with the widest vector instructions that this processor has. The kernel is written
// once, with the compiler's portable vector types, and compiled for each instruction set.

#include "plain_vector.h"

#include <cstdint>
#include <cstring>

// Defining `LUOFANG_PLAIN_VECTORS` gives GCC and Clang what other compilers get.
#if defined(__GNUC__) && !defined(LUOFANG_PLAIN_VECTORS)
#define LUOFANG_GNU_VECTORS
#define LUOFANG_KERNEL __attribute__((always_inline))
#define LUOFANG_PRAGMA(text) _Pragma(#text)
#define LUOFANG_UNROLL(count) LUOFANG_PRAGMA(GCC unroll count)
#else
#define LUOFANG_KERNEL
#define LUOFANG_UNROLL(count)
#endif

#if defined(LUOFANG_GNU_VECTORS) && defined(__x86_64__)
#define LUOFANG_X86_VECTORS
#endif

namespace luofang {

/// From the narrowest. `Baseline` is SSE2 on x86-64 and NEON on Arm.
enum class VectorSet : std::uint8_t { Baseline, Avx2, Avx512 };

/// A register of `Bytes` bytes, split into lanes. Kernels pass these by reference, since passing
/// them by value would depend on the instruction set.
template <class Lane, int Bytes>
struct VectorOf {
#ifdef LUOFANG_GNU_VECTORS
    using Type [[gnu::vector_size(Bytes)]] = Lane;
#else
    using Type = PlainVector<Lane, Bytes>;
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
