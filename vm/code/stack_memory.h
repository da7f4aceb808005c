#pragma once

#include <cstddef>
#include <span>
#include <utility>

namespace spyglass {

/// Pages that a deep stack has given up. Unmapping them all at once would take many milliseconds.
class StackMemory {
public:
    StackMemory() = default;
    explicit StackMemory(std::span<std::byte> pages) : pages_(pages) {}
    StackMemory(StackMemory&& other) noexcept : pages_(std::exchange(other.pages_, {})) {}
    StackMemory& operator=(StackMemory&& other) noexcept {
        std::swap(pages_, other.pages_);
        return *this;
    }
    ~StackMemory();

    /// Answers whether that was the last.
    bool releasePiece();

private:
    std::span<std::byte> pages_;
};

}  // namespace spyglass
