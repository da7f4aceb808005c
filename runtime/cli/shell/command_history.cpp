#include "runtime/cli/shell/command_history.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/mman.h>

#include <cstdlib>
#include <fstream>
#include <iterator>
#include <stdexcept>
#include <string_view>
#include <utility>

#include "probes/support/descriptor.h"
#include "probes/support/whole_file.h"

namespace spyglass {
namespace {

constexpr int kMaxEntries = 2000;

/// Whether there is no such file, an empty one, or one that starts as libedit starts a history.
bool isFreeForHistory(const std::filesystem::path& file) {
    constexpr std::string_view kFirstLine = "_HiStOrY_V2_\n";
    std::error_code ignored;
    if (!std::filesystem::exists(file, ignored)) return true;
    if (!std::filesystem::is_regular_file(file, ignored)) return false;
    std::string start(kFirstLine.size(), '\0');
    std::ifstream stream(file, std::ios::binary);
    stream.read(start.data(), std::ssize(start));
    return start == kFirstLine || (stream.eof() && stream.gcount() == 0);
}

/// libedit can only write a file in place, which a full disk would leave cut short.
std::string textOf(History* entries) {
    const io::Descriptor memory(memfd_create("history", MFD_CLOEXEC));
    const std::string path = fmt::format("/proc/self/fd/{}", memory.number());
    HistEvent event{};
    io::checked(history(entries, &event, H_SAVE, path.c_str()));
    std::ifstream stream(path, std::ios::binary);
    return {std::istreambuf_iterator(stream), {}};
}

}  // namespace

CommandHistory::CommandHistory(std::filesystem::path file)
    : file_(std::move(file)), entries_(load()) {}

std::filesystem::path CommandHistory::usualFile() {
    if (const char* chosen = std::getenv("SPYGLASS_HISTORY")) {
        return std::string_view(chosen) == "/dev/null" ? "" : chosen;
    }
    const char* home = std::getenv("HOME");
    return home == nullptr ? "" : std::filesystem::path(home) / ".spyglass_history";
}

void CommandHistory::add(const std::string& entry) {
    HistEvent event{};
    history(entries_.get(), &event, H_ENTER, entry.c_str());
    if (file_.empty()) return;
    try {
        save(entry);
    } catch (const std::runtime_error& error) {
        fmt::print(stderr, "The history will not be kept: cannot write {}: {}\n", file_.string(),
                   error.what());
        file_.clear();
    }
}

void CommandHistory::save(const std::string& entry) const {
    if (!isFreeForHistory(file_)) throw std::runtime_error("it is not a history file");

    // The file is read afresh, to keep what other shells have added meanwhile.
    const Entries saved = load();
    HistEvent event{};
    history(saved.get(), &event, H_ENTER, entry.c_str());

    // Entries may hold secrets, so a new file is for its owner alone.
    const io::Descriptor made(open(file_.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
    io::saveWhole(file_, textOf(saved.get()));
}

CommandHistory::Entries CommandHistory::load() const {
    Entries entries(history_init(), &history_end);
    HistEvent event{};
    history(entries.get(), &event, H_SETSIZE, kMaxEntries);
    history(entries.get(), &event, H_SETUNIQUE, 1);
    if (isFreeForHistory(file_)) history(entries.get(), &event, H_LOAD, file_.c_str());
    return entries;
}

}  // namespace spyglass
