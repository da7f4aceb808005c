#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "vm/scheduler/watcher.h"

namespace spyglass {

/// Standard output, buffered. The poll flushes it when a process waits, and soon after any write.
class Output {
public:
    explicit Output(Watcher& watcher) : watcher_(watcher) {}
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;
    ~Output() { flush(); }

    void write(std::string_view bytes);
    void flush();

    /// Writes to standard error at once, after whatever was written before.
    void writeError(std::string_view bytes);

    /// The errno of the first write that failed, or 0. Nothing is written after it.
    [[nodiscard]] int failure() const { return failure_; }

private:
    Watcher& watcher_;
    std::string buffer_;
    int failure_ = 0;
};

}  // namespace spyglass
