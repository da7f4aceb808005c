#include "runtime/cli/output_place.h"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <stdexcept>

namespace spyglass {
namespace {

namespace fs = std::filesystem;

/// Smalltalk code, or what describes a package or a class beside it.
bool isSource(const fs::path& file) {
    const fs::path name = file.filename();
    return file.extension() == ".st" || file.extension() == ".cs" || name == "properties.json" ||
           name == "properties.ston" || name == ".properties" || name == ".project";
}

}  // namespace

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

void checkSparesSources(const std::string& output, std::span<const std::string> inputs,
                        std::string_view option) {
    std::error_code ignored;
    if (output == "-" || !fs::is_regular_file(output, ignored)) return;
    const auto isOutput = [&](const std::string& input) {
        return fs::equivalent(input, output, ignored);
    };
    if (std::ranges::any_of(inputs, isOutput) || isOutput("/dev/stdin") ||
        isSource(fs::canonical(output, ignored))) {
        throw std::invalid_argument(
            fmt::format("{} would write over the source file {}", option, output));
    }
}

}  // namespace spyglass
