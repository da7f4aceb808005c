#include "runtime/cli/report_output.h"

#include <fcntl.h>
#include <fmt/core.h>

#include <stdexcept>

#include "runtime/cli/output_place.h"
#include "runtime/session/session.h"

namespace spyglass {

ReportOutput::ReportOutput(const std::string& path, io::NewFile newFile) : newFile_(newFile) {
    const std::optional<int> stream = standardStreamAt(path);
    name_ = stream == STDOUT_FILENO ? "standard output" : path;
    try {
        if (stream) {
            descriptor_ = *stream;
            if ((fcntl(descriptor_, F_GETFL) & O_ACCMODE) == O_RDONLY) io::refuse(EBADF);
        } else {
            path_ = std::filesystem::absolute(path);
            checkFile();
        }
    } catch (const std::system_error& error) {
        throw std::runtime_error(complaintOf(error));
    }
}

void ReportOutput::checkFile() {
    if (std::filesystem::exists(path_)) {
        existing_ = io::Descriptor(open(path_.c_str(), O_WRONLY | O_CLOEXEC | O_NOCTTY));
        descriptor_ = existing_.number();
        return;
    }
    const std::filesystem::path folder = std::filesystem::weakly_canonical(path_).parent_path();
    io::checked(access((folder / ".").c_str(), W_OK));
}

int ReportOutput::write(std::string_view report) try {
    if (path_.empty()) {
        if (isInMidLine_) io::writeAll(descriptor_, "\n");
        io::writeAll(descriptor_, report);
    } else {
        io::saveWhole(path_, report, newFile_);
    }
    return 0;
} catch (const std::system_error& error) {
    fmt::print(stderr, "spyglass: {}\n", complaintOf(error));
    return kExitFailure;
}

std::string ReportOutput::complaintOf(const std::system_error& error) const {
    return fmt::format("cannot write the report to {}: {}", name_, error.code().message());
}

}  // namespace spyglass
