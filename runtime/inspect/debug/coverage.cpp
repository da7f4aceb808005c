#include "runtime/inspect/debug/coverage.h"

#include <fmt/core.h>

#include <algorithm>

#include "probes/support/report_text.h"
#include "runtime/inspect/debug/notes.h"

namespace spyglass::debug {
namespace {

using Lines = std::map<std::uint32_t, std::int64_t>;

std::ptrdiff_t countRun(const Lines& lines) {
    return std::ranges::count_if(lines, [](const auto& each) { return each.second > 0; });
}

/// Such as `3-5 9`.
std::string missedIn(const Lines& lines) {
    constexpr std::size_t kLongest = 36;
    const auto hasRun = [](const auto& each) { return each.second > 0; };
    std::string text;
    for (auto first = std::ranges::find_if_not(lines, hasRun); first != lines.end();) {
        if (text.size() > kLongest) return text + " ...";
        const auto end = std::find_if(first, lines.end(), hasRun);
        text += fmt::format(" {}", first->first);
        if (std::next(first) != end) text += fmt::format("-{}", std::prev(end)->first);
        first = std::find_if_not(end, lines.end(), hasRun);
    }
    return text;
}

std::string rowOf(std::ptrdiff_t run, std::ptrdiff_t all, std::string_view what) {
    const std::ptrdiff_t tenths = all == 0 ? 0 : 1000 * run / all;  // So 100% means every line.
    return fmt::format("{:5}.{}% {:6} of {:<6} {}\n", tenths / 10, tenths % 10, run, all, what);
}

}  // namespace

Coverage::File* Coverage::fileOf(const MethodDefinition& method) {
    const std::string& path = fullPathOf(vm_, method.file->path());
    if (!path.starts_with('/') || path.find('\n') != std::string::npos) return nullptr;
    return &files_.try_emplace(path, File{.shownPath = method.file->path()}).first->second;
}

std::size_t Coverage::counterFor(File& file, SourcePosition position) {
    counts_.reserve(std::bit_ceil(counts_.size() + 1));
    const auto [entry, isNew] =
        file.counters.try_emplace({position.line, position.column}, counts_.size());
    if (isNew) counts_.push_back(0);
    return entry->second;
}

void Coverage::choose(Code& code, const AddPoint& add) {
    File* file = code.method.scope == Scope::User ? fileOf(*code.method.definition) : nullptr;
    if (file == nullptr) return;
    forEachFunction(code.function, [&](const Function& function) {
        for (const StatementNote& each : function.statements) {
            const std::size_t counter = counterFor(*file, each.position);
            if (&function == &code.function) add(each.instruction, counter);
        }
    });
}

Value Coverage::reach(Activation /*call*/, std::size_t tag) {
    counts_[tag] += 1;
    return Value::nil();
}

void Coverage::addWhatNeverRan() {
    forEachLoadedMethod(vm_, [&](const std::string& name, const MethodDefinition& method) {
        File* file = fileOf(method);
        if (file == nullptr) return;
        forEachFunction(method.function, [&](const Function& function) {
            for (const StatementNote& each : function.statements) {
                counterFor(*file, each.position);
            }
        });
        if (name.empty() || method.function.statements.empty()) return;
        const SourcePosition first = method.function.statements.front().position;
        file->methods[name] = {first.line, first.column};
    });
    std::erase_if(files_, [&](const auto& entry) {
        const auto holds = [&](const std::string& each) { return entry.first.starts_with(each); };
        return entry.second.counters.empty() || std::ranges::any_of(foreignFolders_, holds);
    });
    vm_.extension<Watch>().set(*this, false);
}

Lines Coverage::linesOf(const File& file) const {
    Lines lines;
    for (const auto& [place, counter] : file.counters) {
        lines[place.first] = std::max(lines[place.first], counts_[counter]);
    }
    return lines;
}

std::string Coverage::asLcov() {
    addWhatNeverRan();
    std::string text;
    for (const auto& [path, file] : files_) {
        text += fmt::format("TN:\nSF:{}\n", path);
        std::size_t calledCount = 0;
        for (const auto& [method, place] : file.methods) {
            const std::string name = probes::replaced(method, ",", "(comma)");  // It ends a field.
            const std::int64_t count = counts_[file.counters.at(place)];
            text += fmt::format("FN:{},{}\nFNDA:{},{}\n", place.first, name, count, name);
            calledCount += count > 0 ? 1 : 0;
        }
        text += fmt::format("FNF:{}\nFNH:{}\n", file.methods.size(), calledCount);
        const Lines lines = linesOf(file);
        for (const auto& [line, count] : lines) {
            text += fmt::format("DA:{},{}\n", line, count);
        }
        text += fmt::format("LF:{}\nLH:{}\nend_of_record\n", lines.size(), countRun(lines));
    }
    return text;
}

std::string Coverage::summary() {
    addWhatNeverRan();
    std::string text = "Lines that ran:\n";
    std::ptrdiff_t run = 0;
    std::ptrdiff_t all = 0;
    for (const auto& [path, file] : files_) {
        const Lines lines = linesOf(file);
        const std::string missed = missedIn(lines);
        text +=
            rowOf(countRun(lines), std::ssize(lines),
                  probes::printable(file.shownPath) + (missed.empty() ? "" : ", but not" + missed));
        run += countRun(lines);
        all += std::ssize(lines);
    }
    return text + rowOf(run, all, "in all");
}

}  // namespace spyglass::debug
