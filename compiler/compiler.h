// The compiler's interface: text in, plain definitions out. It never touches a VM.
#pragma once

#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include "compiler/yield_hook.h"
#include "vm/bytecode/definitions.h"

namespace spyglass {

/// what() is the whole report, as describeAt() words it.
class CompileError : public std::runtime_error {
public:
    enum class Cause : std::uint8_t {
        Malformed,
        EndedEarly  ///< More text could mend it, which tells the shell to read another line.
    };

    CompileError(const SourceFile& file, SourcePosition position, std::string_view message,
                 Cause cause = Cause::Malformed)
        : std::runtime_error(describeAt(file, position, message)),
          message_(message),
          position_(position),
          cause_(cause) {}

    /// What is wrong, without the place or the source line.
    [[nodiscard]] const std::string& message() const { return message_; }
    [[nodiscard]] SourcePosition position() const { return position_; }
    [[nodiscard]] Cause cause() const { return cause_; }

private:
    std::string message_;
    SourcePosition position_;
    Cause cause_;
};

/// From now on, in the whole program, code is compiled for a debugger: each variable starts as nil,
/// lasts to the end of its scope, and is shared with the blocks that use it.
void compileForDebugger();

/// While this lives, its thread compiles as if that had never been called.
class OrdinaryCompilation {
public:
    OrdinaryCompilation();
    ~OrdinaryCompilation();
    OrdinaryCompilation(const OrdinaryCompilation&) = delete;
    OrdinaryCompilation& operator=(const OrdinaryCompilation&) = delete;
};

using SourcePointer = std::shared_ptr<const SourceFile>;

/// Makes source text of UTF-8, or of what a byte-order mark declares. Throws CompileError.
SourcePointer decodeSource(std::string path, std::string_view bytes, YieldHook hook = {});

/// Statements, and class definitions in the bracket syntax.
SourceUnit compileScript(const SourcePointer& file, YieldHook hook = {});

/// One method with no brackets round its body, as `compile:` takes it.
MethodPointer compileMethod(const SourcePointer& file, YieldHook hook = {});

/// Temporaries and statements, as a method with these arguments that answers the last value.
MethodPointer compileDoIt(const SourcePointer& file, std::span<const std::string> argumentNames,
                          YieldHook hook = {});

}  // namespace spyglass
