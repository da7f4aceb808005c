#include "vm/code/backtrace.h"

#include <fmt/core.h>

#include <algorithm>

#include "vm/code/stack.h"

namespace spyglass {

Backtrace::Backtrace(Activation innermost, std::size_t limit) : rest_(innermost) {
    for (std::size_t depth = 0; rest_ && calls_.size() < limit && depth < Stack::kCallsInPiece;
         ++depth, ++rest_) {
        if (!rest_.code().method.isHidden) calls_.push_back(rest_);
    }
}

Activation Backtrace::blamed() const {
    const auto user = std::ranges::find_if_not(calls_, &Activation::isLibrary);
    if (user != calls_.end()) return *user;
    return calls_.empty() ? Activation() : calls_.front();
}

std::string Backtrace::lineOf(Activation call) {
    return fmt::format("    {} ({}:{})\n", call.code().name(), call.file().path(),
                       call.position().line);
}

std::string Backtrace::lineForSkipped(std::size_t count) {
    return fmt::format("    ... {} more calls ...\n", count);
}

std::string Backtrace::innermostLines() const {
    std::string text;
    for (std::size_t index = 0; index < std::min(calls_.size(), kInnermostShown); ++index) {
        text += lineOf(calls_[index]);
    }
    return text;
}

std::string Backtrace::lines() const {
    std::string text = innermostLines();
    std::size_t index = std::min(calls_.size(), kInnermostShown);
    if (rest_)
        return text + fmt::format("    ... over {} more calls ...\n", Stack::kCallsInPiece - index);
    if (calls_.size() > index + kOutermostShown + 1) {
        text += lineForSkipped(calls_.size() - kOutermostShown - index);
        index = calls_.size() - kOutermostShown;
    }
    for (; index < calls_.size(); ++index) {
        text += lineOf(calls_[index]);
    }
    return text;
}

std::string Backtrace::heading(std::string_view message) const {
    const Activation call = blamed();
    return call ? describeAt(call.file(), call.position(), message) : fmt::format("{}\n", message);
}

std::string Backtrace::report(std::string_view message) const {
    return heading(message) + lines();
}

std::string Backtrace::reportOfInnermost(std::string_view message) const {
    return heading(message) + innermostLines();
}

}  // namespace spyglass
