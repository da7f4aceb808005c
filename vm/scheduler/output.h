#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "vm/scheduler/scheduler.h"
#include "vm/scheduler/watcher.h"

namespace spyglass {

/// Hears of all that reaches standard output or standard error, as a prompt must to stay intact.
class OutputListener {
public:
    OutputListener() = default;
    OutputListener(const OutputListener&) = delete;
    OutputListener& operator=(const OutputListener&) = delete;
    virtual ~OutputListener() = default;

    virtual void beforeOutput() = 0;
    virtual void afterOutput(std::string_view bytes) = 0;
};

/// Standard output, buffered. The poll flushes it when a process waits, and soon after any write.
/// What a process with a console writes goes there instead.
class Output {
public:
    Output(Watcher& watcher, const Scheduler& scheduler)
        : watcher_(watcher), scheduler_(scheduler) {}
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;
    ~Output() { flush(); }

    void write(std::string_view bytes);
    void flush() {
        if (!buffer_.empty()) flushBuffer();
    }

    /// Writes to standard error at once, after whatever was written before.
    void writeError(std::string_view bytes);

    /// The errno of the first write that failed, or 0. Nothing is written after it.
    [[nodiscard]] int failure() const { return failure_; }

    void setListener(OutputListener* listener) { listener_ = listener; }

private:
    void flushBuffer();
    int emit(int descriptor, std::string_view bytes);

    Watcher& watcher_;
    const Scheduler& scheduler_;
    OutputListener* listener_ = nullptr;
    std::string buffer_;
    int failure_ = 0;
};

}  // namespace spyglass
