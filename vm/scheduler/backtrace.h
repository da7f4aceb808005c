// A stack as a person wants to read it.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "vm/scheduler/process.h"

namespace spyglass {

class Backtrace {
public:
    struct Call {
        Frame* frame;
        SourcePosition position;

        [[nodiscard]] const Code& code() const { return *frame->code; }
        [[nodiscard]] const SourceFile& file() const { return *code().method.definition->file; }
        [[nodiscard]] bool isLibrary() const { return code().method.scope == Scope::Library; }
    };

    /// The innermost `limit` calls, without the methods marked `<hidden>`. It starts at `from`, if
    /// that is given. It is good until the process runs again.
    explicit Backtrace(const Process& process, const Frame* from = nullptr,
                       std::size_t limit = ~std::size_t{0});

    [[nodiscard]] const std::vector<Call>& calls() const { return calls_; }

    /// One indented line for each call, abridged when there are many.
    [[nodiscard]] std::string lines() const;

    /// The message at the innermost call in the user's code, that source line, and the lines().
    [[nodiscard]] std::string report(std::string_view message) const;

private:
    std::vector<Call> calls_;
};

}  // namespace spyglass
