// How compiled code uses the processor's registers. They are numbered as the processor numbers
// them, and the 16 for doubles follow.
//
//   rbx                  the VM's Attention, from which all else in the VM is a short way
//   rbp                  fp
//   rax, rcx, rdx        scratch, as are xmm0 and xmm1; rax has a call's answer
//   rsi, rdi, r8 to r11  values, until the next call of any kind; so have xmm2 to xmm15
//   r12 to r15           values, until the next call of guest code
#pragma once

#include <array>
#include <cstdint>

namespace spyglass::jit {

inline constexpr std::int8_t kFirstRaw = 16;

/// Those that a call of C++ keeps come last.
inline constexpr std::array<std::int8_t, 10> kTaggedRegisters{6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
inline constexpr std::array<std::int8_t, 14> kRawRegisters{18, 19, 20, 21, 22, 23, 24,
                                                           25, 26, 27, 28, 29, 30, 31};

constexpr bool isKeptByC(std::size_t reg) {
    return reg >= 12 && reg < kFirstRaw;
}

}  // namespace spyglass::jit
