// Where a trace goes: a file, or standard output, which the traced script may be writing to too.
//
// The report is written in whole lines, and never into the middle of one of the script's. But the
// script may be waiting for the report to move on. So meanwhile the report is set aside: a little
// in memory, and the rest in a temporary file.
#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "probes/support/whole_file.h"
#include "vm/scheduler/output.h"

namespace spyglass {

class TraceOutput final : public OutputListener {
public:
    /// An empty path, or `-`, is standard output. Throws if the place cannot be written to.
    explicit TraceOutput(const std::string& path);

    [[nodiscard]] bool isStandardOutput() const { return descriptor_ == STDOUT_FILENO; }

    /// Sets everything aside until finish(), for a report that must be in one piece.
    void holdBack() { isHeldBack_ = true; }

    /// Safe from any thread. Answers false once a write has failed.
    bool write(std::string_view lines);

    /// Writes what was set aside, on a new line. The script must have ended.
    void finish();

    /// Lets the report take the place of the file, unless a write has failed.
    void save();

    /// What went wrong, or nothing.
    [[nodiscard]] const std::string& failure() const { return failure_; }

    void beforeOutput() override { mutex_.lock(); }
    void afterOutput(std::string_view bytes) override;

private:
    template <typename Action>
    void attempt(std::string_view place, const Action& action);
    void setAside(std::string_view lines);
    void catchUp();

    std::string name_ = "standard output";
    std::optional<io::Replacement> file_;
    int descriptor_ = STDOUT_FILENO;

    std::mutex mutex_;
    bool isHeldBack_ = false;
    bool isInMidLine_ = false;
    io::Descriptor overflow_;  ///< What it has comes before `aside_`.
    std::string aside_;
    std::string failure_;
};

}  // namespace spyglass
