// Decides what to compile and when, and what to do about code that keeps losing its bets.
//
// The interpreter counts each Code's calls and turns, and comes here when one of them reaches its
// limit. A limit is 0 while there is machine code to enter.
#pragma once

#include <functional>
#include <list>
#include <memory>

#include "vm/core/vm_core.h"
#include "vm/jit/options.h"
#include "vm/jit/x64/machine.h"

namespace spyglass {

namespace jit {
struct Compilation;
class CompilerThread;
}  // namespace jit

class Jit {
public:
    Jit(VmCore& core, const Vm& vm);
    Jit(const Jit&) = delete;
    Jit& operator=(const Jit&) = delete;
    ~Jit();

    /// Call this before any code runs.
    void configure(const JitOptions& options);

    /// Hears of each method that comes into use as machine code, and how long it took to compile.
    std::function<void(const Code&, Nanoseconds)> onCompiled;

    [[nodiscard]] bool isEager() const { return options_.mode >= JitOptions::Mode::Eager; }

    /// There is one as soon as there is any compiled code.
    [[nodiscard]] jit::Machine& machine() const { return *machine_; }

    // These two answer the code that is to take over the frame, or null.
    CompiledCode* noteCall(Code& code) noexcept;
    CompiledCode* noteTurn(Code& code, std::size_t index) noexcept;

    /// Compiled code has lost a bet at that call, or at one of its instructions.
    void noteExit(CompiledCode& compiled, const Code& where, std::size_t index,
                  Cause cause) noexcept;

    /// While someone must see every call or allocation, the interpreter runs everything.
    void setSuspended(bool isSuspended);

    /// Has all machine code report its positions, or stop doing so.
    void setSampled(bool isSampled);

    /// Told of each compilation that is installed or refused. While anyone listens, the program
    /// waits for the compiler, so that every run compiles the same.
    std::function<void(const jit::Compilation&)> onFinished;

private:
    [[nodiscard]] bool waitsForCompiler() const { return isEager() || onFinished; }
    [[nodiscard]] bool mayCompile(const Code& code) const;
    void request(Code& code, std::size_t entryIndex) noexcept;
    bool start(const Code& anyCode);
    void build(jit::Compilation& compilation, Code& code, std::size_t entryIndex);
    void install(jit::Compilation& compilation);
    void announce(const jit::Compilation& compilation) const;
    void noteInvalidation(const CompiledCode& compiled, Cause cause);
    void updatePatches(CompiledCode& compiled) const;

    VmCore& core_;
    const Vm& vm_;
    JitOptions options_;
    bool isSuspended_ = false;
    bool isSampled_ = false;
    std::unique_ptr<jit::Machine> machine_;
    std::list<jit::Compilation> compilations_;
    std::unique_ptr<jit::CompilerThread> thread_;
};

}  // namespace spyglass
