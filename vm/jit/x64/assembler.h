// asmjit's assembler, for code that can run at any address.
#pragma once

#include <asmjit/x86.h>

#include <bit>
#include <new>
#include <stdexcept>

#include "vm/code/frame.h"

namespace spyglass::jit {

namespace x86 = asmjit::x86;
using asmjit::Label;
using Condition = x86::CondCode;

inline constexpr std::int32_t kWord = sizeof(Value);

/// The header of the frame at rbp.
inline constexpr std::int32_t kReturnPcOffset = -3 * kWord;
inline constexpr std::int32_t kCodeOffset = -2 * kWord;
inline constexpr std::int32_t kLinkOffset = -kWord;

inline x86::Mem stackLimit() {
    return x86::qword_ptr(x86::rbx);
}

template <typename Pointer>
std::uint64_t addressOf(Pointer pointer) {
    return std::bit_cast<std::uint64_t>(pointer);
}

/// The base that must outlive the assembler.
class CodeBuffer : asmjit::ErrorHandler {
protected:
    CodeBuffer() {
        if (holder_.init(asmjit::Environment::host()) != asmjit::kErrorOk) throw std::bad_alloc();
        holder_.setErrorHandler(this);
    }

    asmjit::CodeHolder holder_;

private:
    void handleError(asmjit::Error error, const char* message,
                     asmjit::BaseEmitter* /*origin*/) override {
        if (error == asmjit::kErrorOutOfMemory) throw std::bad_alloc();
        throw std::logic_error(message);
    }
};

class Assembler : CodeBuffer, public x86::Assembler {
public:
    Assembler() : x86::Assembler(&holder_) {
        if (code() == nullptr) throw std::bad_alloc();
        addEncodingOptions(asmjit::EncodingOptions::kOptimizeForSize |
                           asmjit::EncodingOptions::kOptimizedAlign);
#ifndef NDEBUG
        addDiagnosticOptions(asmjit::DiagnosticOptions::kValidateAssembler);
#endif
    }

    Label here() {
        const Label label = newLabel();
        bind(label);
        return label;
    }

    [[nodiscard]] std::size_t offsetOf(const Label& label) const {
        return holder_.labelOffset(label);
    }
    [[nodiscard]] std::span<std::uint8_t> bytes() const { return {bufferData(), offset()}; }

    /// Answers rax to the caller of the frame at rbp. It goes to the label if that is not compiled.
    void returnToCaller(const Label& toInterpreter) {
        mov(x86::rcx, x86::qword_ptr(x86::rbp, kReturnPcOffset));
        cmp(x86::byte_ptr(x86::rcx), static_cast<unsigned>(Opcode::Resume));
        jne(toInterpreter);
        push(x86::qword_ptr(x86::rcx, offsetof(Instruction, x)));
        ret();
    }
};

}  // namespace spyglass::jit
