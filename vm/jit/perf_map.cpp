#include "vm/jit/perf_map.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <system_error>

#include "vm/code/code.h"

namespace spyglass::jit {
namespace {

/// Anyone can write in that folder, so a file that is there already is never opened.
int perfMap() {
    static const int kFile = [] {
        const std::string path = fmt::format("/tmp/perf-{}.map", getpid());
        unlink(path.c_str());
        const int file =
            open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_APPEND | O_CLOEXEC, 0600);
        if (file < 0)
            throw std::system_error(errno, std::generic_category(), "cannot make " + path);
        return file;
    }();
    return kFile;
}

}  // namespace

void openPerfMap() {
    perfMap();
}

void addToPerfMap(const CompiledCode& compiled) {
    std::string name = compiled.code.name();
    std::ranges::replace(name, '\n', ' ');
    const std::span<const std::uint8_t> bytes = compiled.machineCode->bytes();
    const std::string line = fmt::format(
        "{:x} {:x} {}\n", std::bit_cast<std::uintptr_t>(bytes.data()), bytes.size(), name);
    [[maybe_unused]] const ssize_t written = write(perfMap(), line.data(), line.size());
}

}  // namespace spyglass::jit
