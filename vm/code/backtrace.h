// A stack as a person wants to read it.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "vm/code/activation.h"

namespace spyglass {

class Backtrace {
public:
    /// The first `limit` calls from `innermost` outwards, without the methods marked `<hidden>`.
    /// It looks no deeper than Stack::kCallsInPiece.
    explicit Backtrace(Activation innermost, std::size_t limit = ~std::size_t{0});

    [[nodiscard]] const std::vector<Activation>& calls() const { return calls_; }

    /// The innermost call in the user's code, or else the innermost, if there is any.
    [[nodiscard]] Activation blamed() const;

    /// One indented line for each call, abridged when there are many.
    [[nodiscard]] std::string lines() const;

    /// The message at the blamed() call, that source line, and the lines().
    [[nodiscard]] std::string report(std::string_view message) const;

    /// The first call that it has not looked at, if there is any.
    [[nodiscard]] Activation rest() const { return rest_; }

    // For a caller that walks through the rest itself: the start of the report, and its parts.
    static constexpr std::size_t kInnermostShown = 20;
    static constexpr std::size_t kOutermostShown = 8;
    [[nodiscard]] std::string reportOfInnermost(std::string_view message) const;
    static std::string lineOf(Activation call);
    static std::string lineForSkipped(std::size_t count);

private:
    [[nodiscard]] std::string heading(std::string_view message) const;
    [[nodiscard]] std::string innermostLines() const;

    Activation rest_;
    std::vector<Activation> calls_;
};

}  // namespace spyglass
