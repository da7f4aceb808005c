#pragma once

#include <cstddef>
#include <span>

namespace spyglass {

/// The switch between a fiber and whoever enters it, and all that must change hands there: the
/// registers, the C++ runtime's exceptions in flight, and the sanitizers' idea of the stack.
class FiberContext {
public:
    using Entry = void (*)(void* argument) noexcept;

    /// The first enter() calls `entry` on the stack, which must return before this is destroyed.
    FiberContext(std::span<std::byte> stack, Entry entry, void* argument);
    FiberContext(const FiberContext&) = delete;
    FiberContext& operator=(const FiberContext&) = delete;
    ~FiberContext();

    /// Runs the fiber until it leaves or returns.
    void enter();

    /// For the fiber: goes back to the caller of enter(), until the next.
    void leave();

    /// Whether the caller is running on this stack.
    [[nodiscard]] bool isCallersStack() const;

private:
    /// The Itanium ABI's __cxa_eh_globals, of which each thread has one. Without its own copy, a
    /// fiber that waits inside a `catch` would leak its exception into the other fibers.
    struct Exceptions {
        void* caught = nullptr;
        unsigned uncaught = 0;
    };

    struct Start;

    void swapExceptions();
    void switchOut(bool isLast);

    std::span<std::byte> stack_;
    Entry entry_;
    void* argument_;
    void* inside_ = nullptr;
    void* outside_ = nullptr;
    Exceptions exceptions_;

    // For the sanitizers.
    const void* outerBottom_ = nullptr;
    std::size_t outerBytes_ = 0;
    void* innerThread_ = nullptr;
    void* outerThread_ = nullptr;
};

}  // namespace spyglass
