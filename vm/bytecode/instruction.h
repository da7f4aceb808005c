// Every instruction is 16 bytes, so that each operand is one plain load.
//
//   0    1    2       4       6       8               12      14      16
//   +----+----+-------+-------+-------+---------------+-------+-------+
//   | op | n  |   a   |   b   |   c   |       x       |   d   |   e   |
//   +----+----+-------+-------+-------+---------------+-------+-------+
//                                     `------ the linked operand -----'
//
// In a compiled Function, x is an index or an offset. In its own copy, the linker writes a
// constant, cell, block or primitive straight over x, d and e.
//
// Registers overlap from caller to callee. A send names a window: the register that becomes the
// callee's register 0. The kFrameHeaderSize registers below the window become the callee's frame
// header, so a send destroys every register from `window - kFrameHeaderSize` up. It reads c, d and
// e before it writes anything, so those may lie anywhere, and it writes a last.
//
//   caller:  | self | arguments | captures | temporaries | scratch | header | window ...
//   callee:                                                                 | self | arguments ...
#pragma once

#include <cstdint>

#include "vm/bytecode/opcodes.h"

namespace spyglass {

using Register = std::uint16_t;

inline constexpr Register kSelfRegister = 0;
inline constexpr Register kFrameHeaderSize = 3;

inline constexpr unsigned kMaxRegisters = 60'000;
inline constexpr unsigned kMaxArguments = 64;
inline constexpr unsigned kMaxCaptures = 250;

struct Instruction {
    Opcode op = Opcode::Move;
    std::uint8_t n = 0;
    Register a = 0;
    Register b = 0;
    Register c = 0;
    std::int32_t x = 0;
    Register d = 0;
    Register e = 0;
};

static_assert(sizeof(Instruction) == 16);

}  // namespace spyglass
