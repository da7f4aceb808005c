#include "compiler/readers/source_path.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

namespace spyglass {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void failToRead(const fs::path& path, std::error_code error) {
    throw UnreadableSource(fmt::format("cannot read {}: {}", path.string(), error.message()));
}

std::vector<fs::path> sortedEntries(const fs::path& folder) {
    std::vector<fs::path> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        if (!entry->path().filename().string().starts_with('.')) entries.push_back(entry->path());
    }
    if (error) failToRead(folder, error);
    std::ranges::sort(entries);
    return entries;
}

void readFolder(const fs::path& folder, std::vector<SourceUnit>& units) {
    for (const fs::path& entry : sortedEntries(folder)) {
        std::error_code ignored;
        if (fs::is_directory(fs::symlink_status(entry, ignored))) {
            readFolder(entry, units);
        } else if (entry.extension() == ".st") {
            units.push_back({.definitions = compileScript(readSourceFile(entry)).definitions});
        }
    }
}

}  // namespace

SourcePointer readSourceFile(const fs::path& path) {
    std::ifstream stream(path, std::ios::binary);
    std::string bytes;
    std::array<char, 16384> buffer{};
    while (stream) {
        stream.read(buffer.data(), buffer.size());
        bytes.append(buffer.data(), static_cast<std::size_t>(stream.gcount()));
    }
    if (!stream.eof()) failToRead(path, {errno, std::generic_category()});
    return decodeSource(path.string(), bytes);
}

LoadedSource readPath(const fs::path& path) {
    LoadedSource loaded;
    if (std::error_code ignored; fs::is_directory(path, ignored)) {
        readFolder(path, loaded.units);
    } else {
        loaded.units.push_back(compileScript(readSourceFile(path)));
        loaded.isScript = true;
    }
    return loaded;
}

}  // namespace spyglass
