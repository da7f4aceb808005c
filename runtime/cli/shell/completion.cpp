#include "runtime/cli/shell/completion.h"

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "runtime/cli/shell/entry.h"

namespace spyglass {
namespace {

Completions commandNames(std::string_view prefix) {
    Completions found{std::string(prefix)};
    for (const ShellCommand& command : kShellCommands) {
        if (!command.name.starts_with(prefix)) continue;
        found.words.push_back(std::string(command.name) + (command.operand.empty() ? "" : " "));
    }
    return found;
}

Completions fileNames(const std::filesystem::path& typed) {
    Completions found{typed.filename()};
    std::error_code error;
    for (std::filesystem::directory_iterator file("." / typed.parent_path(), error), end;
         !error && file != end; file.increment(error)) {
        const std::string name = file->path().filename();
        const bool isHidden = name.starts_with('.') && found.prefix.empty();
        if (isHidden || !name.starts_with(found.prefix)) continue;
        std::error_code brokenLink;
        found.words.push_back(file->is_directory(brokenLink) ? name + '/' : name);
    }
    std::ranges::sort(found.words);
    return found;
}

}  // namespace

std::optional<Completions> completeCommand(std::string_view line) {
    if (!line.starts_with(':')) return std::nullopt;
    if (line.find(' ') == std::string_view::npos) return commandNames(line);
    const Entry entry = Entry::parse(line);
    if (entry.action != Action::Load) return std::nullopt;
    return fileNames(expandPath(entry.text));
}

std::string expandPath(std::string_view text) {
    if (text.starts_with('\'') || text.starts_with('"')) {
        const char quote = text.front();
        text.remove_prefix(1);
        if (text.ends_with(quote)) text.remove_suffix(1);
    }
    const char* home = std::getenv("HOME");
    if (home != nullptr && text.starts_with("~/")) return home + std::string(text.substr(1));
    return std::string(text);
}

}  // namespace spyglass
