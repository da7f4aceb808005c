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
    explicit Backtrace(Activation innermost, std::size_t limit = ~std::size_t{0});

    [[nodiscard]] const std::vector<Activation>& calls() const { return calls_; }

    /// The innermost call in the user's code, or else the innermost, if there is any.
    [[nodiscard]] Activation blamed() const;

    /// One indented line for each call, abridged when there are many.
    [[nodiscard]] std::string lines() const;

    /// The message at the blamed() call, that source line, and the lines().
    [[nodiscard]] std::string report(std::string_view message) const;

private:
    std::vector<Activation> calls_;
};

}  // namespace spyglass
