// Runs the fibers of one VM, knows whose each is, and keeps a pool of their stacks.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <stdexcept>
#include <utility>
#include <vector>

#include "vm/scheduler/fiber.h"
#include "vm/scheduler/process.h"

namespace spyglass {

class TooManyFibers : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

class FiberTable {
public:
    using FiberPointer = std::shared_ptr<Fiber>;

    /// A fiber takes two mappings, and Linux allows a program 65,530 unless it is told otherwise.
    static constexpr std::size_t kDefaultLimit = 10'000;

    void setLimit(std::size_t limit) { limit_ = limit; }

    /// Whether the fiber is fresh, or suspended in this process.
    [[nodiscard]] bool canResume(Pid process, const FiberPointer& fiber) const;

    /// Runs the fiber until it suspends or finishes, and answers its request or its result. Throws
    /// what its body throws, or TooManyFibers.
    Value resume(Pid process, const FiberPointer& fiber, Value reply);

    /// Resumes a suspended fiber with Aborted. Answers a destructor's request, or nil.
    Value abort(Pid process, const FiberPointer& fiber);

    /// Unwinds what a process has left behind, innermost first. Safe during a collection.
    void abandon(Pid process) {
        if (!started_.empty()) abandonEach(process);
    }

    /// The VM calls this before it is destroyed.
    void abandonAll();

    /// The fiber that has the processor, or null.
    [[nodiscard]] Fiber* running() const { return running_; }

private:
    static constexpr std::size_t kMostPooled = 16;

    void start(Pid process, const FiberPointer& fiber);
    std::unique_ptr<FiberStack> takeStack();
    Value run(Pid process, const FiberPointer& fiber);
    void abandonEach(Pid process);

    std::map<std::pair<Pid, std::uint64_t>, FiberPointer> started_;  ///< By process and serial.
    std::vector<std::unique_ptr<FiberStack>> pool_;
    Fiber* running_ = nullptr;
    std::size_t limit_ = kDefaultLimit;
    std::uint64_t lastSerial_ = 0;
};

}  // namespace spyglass
