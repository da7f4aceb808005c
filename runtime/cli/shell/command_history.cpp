#include "runtime/cli/shell/command_history.h"

#include <fmt/core.h>

#include <cerrno>
#include <cstdlib>
#include <system_error>
#include <utility>

namespace spyglass {
namespace {

constexpr int kMaxEntries = 2000;

}  // namespace

CommandHistory::CommandHistory(std::filesystem::path file)
    : file_(std::move(file)), entries_(load()) {}

std::filesystem::path CommandHistory::usualFile() {
    if (const char* chosen = std::getenv("SPYGLASS_HISTORY")) return chosen;
    const char* home = std::getenv("HOME");
    return home == nullptr ? "" : std::filesystem::path(home) / ".spyglass_history";
}

void CommandHistory::add(const std::string& entry) {
    HistEvent event{};
    history(entries_.get(), &event, H_ENTER, entry.c_str());
    if (file_.empty()) return;

    // The file is read afresh, to keep what other shells have added meanwhile.
    const Entries saved = load();
    history(saved.get(), &event, H_ENTER, entry.c_str());
    if (history(saved.get(), &event, H_SAVE, file_.c_str()) >= 0) return;
    fmt::print(stderr, "The history will not be kept: cannot write {}: {}\n", file_.string(),
               std::generic_category().message(errno));
    file_.clear();
}

CommandHistory::Entries CommandHistory::load() const {
    Entries entries(history_init(), &history_end);
    HistEvent event{};
    history(entries.get(), &event, H_SETSIZE, kMaxEntries);
    history(entries.get(), &event, H_SETUNIQUE, 1);
    if (!file_.empty()) history(entries.get(), &event, H_LOAD, file_.c_str());
    return entries;
}

}  // namespace spyglass
