// What `disasm --jit` shows of one compilation.
#pragma once

#include <string>

namespace spyglass {

namespace jit {
struct Compilation;
}

class JitListing {
public:
    /// Throws std::runtime_error if Zydis is not installed. It is loaded only here, since Debian
    /// has no static one, and every shared library adds to the start-up time.
    JitListing();

    void add(const jit::Compilation& compilation);
    [[nodiscard]] std::string text() const;

private:
    void addMachineCode(const jit::Compilation& compilation);

    void* disassemble_ = nullptr;
    std::string text_;
};

}  // namespace spyglass
