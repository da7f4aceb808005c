// Where a report goes that is written in one piece at the end. The place is checked at the start,
// but nothing there changes until there is a whole report to put in it.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "probes/support/whole_file.h"
#include "vm/scheduler/output.h"

namespace spyglass {

/// As a VM's listener, it learns whether the script has left a line unfinished.
class ReportOutput final : public OutputListener {
public:
    /// An empty path, or `-`, is standard output. Throws if the place cannot be written to.
    explicit ReportOutput(const std::string& path, io::NewFile newFile = io::NewFile::ByUmask);

    [[nodiscard]] bool isStandardOutput() const { return descriptor_ == STDOUT_FILENO; }
    [[nodiscard]] bool isTerminal() const { return isatty(descriptor_) != 0; }

    /// Starts on a line of its own. Answers the exit status, and tells the user of a failure.
    int write(std::string_view report);

    void beforeOutput() override {}
    void afterOutput(std::string_view bytes) override { isInMidLine_ = !bytes.ends_with('\n'); }

private:
    void checkFile();
    [[nodiscard]] std::string complaintOf(const std::system_error& error) const;

    io::NewFile newFile_;
    std::string name_;
    std::filesystem::path path_;  ///< Empty for a standard stream.
    io::Descriptor existing_;     ///< Held open, or the reader of a named pipe would see its end.
    int descriptor_ = -1;
    bool isInMidLine_ = false;
};

}  // namespace spyglass
