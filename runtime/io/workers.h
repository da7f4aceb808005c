// The threads on which one VM does slow native work. runtime/primitives/worker.h has the rules, and
// is what a primitive uses.
//
// Threads start as they are needed and end when they have been idle for a while. Computing, the
// disk and endless waits each have threads of their own, so that none of them can starve another.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <stop_token>

#include "vm/base/clock.h"

namespace spyglass {
class Vm;
}

namespace spyglass::io {

enum class WorkKind : std::uint8_t {
    Computes,  ///< Only this kind may read the heap. The VM waits for it before it goes.
    Reads,     ///< It uses the disk, and may be left behind.
    Changes,   ///< It changes the disk, so it is always seen through.
    Waits      ///< It may never end, as with a terminal or a name server.
};

class Workers : public std::enable_shared_from_this<Workers> {
public:
    class Job;
    using JobPointer = std::shared_ptr<Job>;
    using Work = std::function<void(const std::stop_token&)>;

    explicit Workers(Vm& vm);
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;
    ~Workers();

    /// `work` must not throw, and is destroyed on its thread. `whenOver` runs on the VM's, as a
    /// chore, even if the job was cancelled. Throws std::bad_alloc if there is no thread to be had.
    JobPointer start(WorkKind kind, Work work, std::function<void()> whenOver = {});

    /// A job that has not begun never will, and one that has is asked to stop.
    void cancel(Job& job);

    [[nodiscard]] bool hasBegun(const Job& job) const;

    /// The processor time that the job has used so far.
    [[nodiscard]] Nanoseconds timeOf(const Job& job) const;

private:
    class Pool;

    std::shared_ptr<Pool> pool_;  ///< A thread that is stuck keeps it after the VM has gone.
};

}  // namespace spyglass::io
