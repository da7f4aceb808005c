#include "runtime/cli/output_place.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <stdexcept>

namespace spyglass {

std::optional<int> standardStreamAt(const std::string& path) {
    if (path.empty() || path == "-") return STDOUT_FILENO;
    struct stat named{};
    if (stat(path.c_str(), &named) != 0 || path == "/dev/null") return std::nullopt;
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
        struct stat opened{};
        if (fstat(stream, &opened) != 0) continue;
        if (opened.st_dev == named.st_dev && opened.st_ino == named.st_ino) return stream;
    }
    return std::nullopt;
}

void checkSparesSources(const std::string& output, std::span<const std::string> inputs) {
    std::error_code ignored;
    const auto isOutput = [&](const std::string& input) {
        return std::filesystem::equivalent(input, output, ignored);
    };
    if (std::ranges::any_of(inputs, isOutput) ||
        std::filesystem::canonical(output, ignored).extension() == ".st") {
        throw std::invalid_argument("-o would write over the source file " + output);
    }
}

}  // namespace spyglass
