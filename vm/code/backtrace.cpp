#include "vm/code/backtrace.h"

#include <fmt/core.h>

#include <algorithm>

namespace spyglass {
namespace {

constexpr std::size_t kInnermostShown = 20;
constexpr std::size_t kOutermostShown = 8;

}  // namespace

Backtrace::Backtrace(Activation innermost, std::size_t limit) {
    for (Activation call = innermost; call && calls_.size() < limit; ++call) {
        if (!call.code().method.isHidden) calls_.push_back(call);
    }
}

Activation Backtrace::blamed() const {
    const auto user = std::ranges::find_if_not(calls_, &Activation::isLibrary);
    if (user != calls_.end()) return *user;
    return calls_.empty() ? Activation() : calls_.front();
}

std::string Backtrace::lines() const {
    std::string text;
    for (std::size_t index = 0; index < calls_.size(); ++index) {
        if (index == kInnermostShown && calls_.size() > index + kOutermostShown + 1) {
            const std::size_t skipped = calls_.size() - kOutermostShown - index;
            text += fmt::format("    ... {} more calls ...\n", skipped);
            index += skipped;
        }
        const Activation& call = calls_[index];
        text += fmt::format("    {} ({}:{})\n", call.code().name(), call.file().path(),
                            call.position().line);
    }
    return text;
}

std::string Backtrace::report(std::string_view message) const {
    const Activation call = blamed();
    if (!call) return fmt::format("{}\n", message);
    return describeAt(call.file(), call.position(), message) + lines();
}

}  // namespace spyglass
