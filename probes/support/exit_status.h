#pragma once

namespace spyglass {

inline constexpr int kExitFailure = 1;
inline constexpr int kExitUsage = 2;
inline constexpr int kExitSignalBase = 128;
inline constexpr int kExitInterrupted = 130;

}  // namespace spyglass
