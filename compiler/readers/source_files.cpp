#include "compiler/readers/source_files.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "compiler/limits.h"
#include "compiler/readers/bundle.h"

namespace spyglass {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void failToRead(const fs::path& path, std::error_code error) {
    throw UnreadableSource(fmt::format("cannot read {}: {}", path.string(), error.message()));
}

}  // namespace

SourcePointer readSourceFile(const fs::path& path, YieldHook hook) {
    if (const auto* bundled = Bundle::own().find(path)) {
        return decodeSource(path.string(), bundled->data, hook);
    }
    // The size is not asked for, because the file may be a pipe.
    std::ifstream stream(path, std::ios::binary);
    std::string bytes;
    std::array<char, 16384> buffer{};
    while (stream && bytes.size() <= kMaxSourceBytes) {
        hook.offer();
        stream.read(buffer.data(), buffer.size());
        bytes.append(buffer.data(), static_cast<std::size_t>(stream.gcount()));
    }
    if (!stream && !stream.eof()) failToRead(path, {errno, std::generic_category()});
    return decodeSource(path.string(), bytes, hook);
}

std::vector<fs::path> visibleEntries(const fs::path& folder) {
    std::vector<fs::path> entries;
    for (const std::string& name : Bundle::own().namesIn(folder)) {
        if (!name.starts_with('.')) entries.push_back(folder / name);
    }
    // Code that happens to lie where a bundle is started is none of its own.
    if (!entries.empty() || Bundle::own().find(folder) != nullptr) return entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        if (!entry->path().filename().string().starts_with('.')) entries.push_back(entry->path());
    }
    if (error) failToRead(folder, error);
    std::ranges::sort(entries);
    return entries;
}

fs::path realPath(const fs::path& path) {
    if (Bundle::own().find(path) != nullptr) return fs::absolute(path).lexically_normal();
    std::error_code error;
    fs::path real = fs::canonical(path, error);
    if (error) failToRead(path, error);
    return real;
}

bool isFolder(const fs::path& path) {
    if (const auto* bundled = Bundle::own().find(path)) return bundled->isFolder;
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

bool isFile(const fs::path& path) {
    if (const auto* bundled = Bundle::own().find(path)) return !bundled->isFolder;
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

bool isProject(const fs::path& path) {
    return isFile(path / ".project");
}

bool isSmalltalkFile(const fs::path& path) {
    return path.extension() == ".st" && isFile(path);
}

}  // namespace spyglass
