#include <fcntl.h>
#include <fmt/core.h>

#include <array>
#include <stdexcept>

#include "probes/reports/formats/profile_diff.h"
#include "probes/support/file_extension.h"
#include "runtime/cli/output_place.h"
#include "runtime/cli/profile_command.h"
#include "runtime/cli/report_output.h"

namespace spyglass {
namespace {

std::string contentsOf(const std::string& path) try {
    const io::Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    std::string bytes;
    std::array<char, std::size_t{64} << 10> buffer{};
    while (const ssize_t count = read(file.number(), buffer.data(), buffer.size())) {
        if (count < 0) io::refuse();
        bytes.append(buffer.data(), static_cast<std::size_t>(count));
    }
    return bytes;
} catch (const std::system_error& error) {
    throw std::runtime_error(fmt::format("cannot read {}: {}", path, error.code().message()));
}

}  // namespace

int profileDiffCommand(const std::string& before, const std::string& after,
                       const std::string& outputFile) {
    checkSparesSources(outputFile, std::array{before, after});
    const bool isPage =
        io::checkedExtensionOf(outputFile, {".txt", ".html", ".htm"}).starts_with(".h");
    ReportOutput output(outputFile);
    const probes::Profile first = probes::readProfile(contentsOf(before), before);
    const probes::Profile second = probes::readProfile(contentsOf(after), after);
    return output.write((isPage ? probes::diffPage : probes::diffReport)(first, second));
}

}  // namespace spyglass
