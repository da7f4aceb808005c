// All the compiled code of one VM. Whatever changes something that code may rely on says so here.
//
// Installed code keeps nothing alive, and goes when any class or method in it does. Code that has a
// frame keeps them all, and is freed by the first major collection that finds no frame of it.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "vm/code/linker.h"

namespace spyglass {

class CompiledCodes {
public:
    /// The most memory that it takes, with its safepoints. Past that, nothing more is compiled.
    static constexpr std::size_t kMostBytes = std::size_t{128} << 20;
    static constexpr std::size_t kMostCodes = 16'000;

    /// The machine addresses that lead to the interpreter, from a call and from a return.
    struct Fallbacks {
        const void* call = nullptr;
        const void* afterReturn = nullptr;
    };

    CompiledCodes(Heap& heap, ClassTable& classes, Linker& linker);

    void setFallbacks(Fallbacks fallbacks);

    [[nodiscard]] bool isFull() const { return count_ >= kMostCodes || bytes_ >= kMostBytes; }
    [[nodiscard]] std::size_t byteSize() const { return bytes_; }

    /// New code, to be compiled. Afterwards, either install() or abandon() it.
    CompiledCode& add(Code& code, std::size_t entryIndex);
    void install(CompiledCode& compiled);
    void abandon(CompiledCode& compiled);

    /// Nothing enters it from now on.
    void retire(CompiledCode& compiled);

    /// As retire(), and its frames go back to the interpreter. Answers at once, whatever they are.
    void invalidate(CompiledCode& compiled, Cause cause);
    void invalidateIf(Cause cause, const std::function<bool(const CompiledCode&)>& isAffected);
    void invalidateAll(Cause cause);

    void noteMethodChange(const Class& side, Value selector);
    void noteClassChange(const std::function<bool(const Class&)>& hasChanged);

    /// This must be done before any class or method is freed. See eraseSome().
    bool invalidateDead(std::size_t& cursor, Budget& budget);

    /// Frees what has no frame. See eraseSome().
    bool dropUnmarked(std::size_t& cursor, Budget& budget);

    /// Compiled code says where it is by this number, while a profile records. No place is 0.
    static std::uint32_t numberOf(const CompiledCode& compiled, std::uint16_t position) {
        return ((compiled.number + 1U) << 16) | position;
    }
    static bool isIn(std::uint32_t number, const CompiledCode& compiled) {
        return number >> 16 == compiled.number + 1U;
    }
    [[nodiscard]] const CompiledCall* positionAt(std::uint32_t number) const;

    /// By their numbers, so some are null.
    [[nodiscard]] std::span<const std::unique_ptr<CompiledCode>> all() const { return all_; }

    /// Told of each that becomes invalid while it is installed.
    std::function<void(const CompiledCode&, Cause)> onInvalidation;

    /// Told that some lookup may now find another method, or that a class has died.
    std::function<void()> onLookupsChanged = [] {};

private:
    void release(CompiledCode& compiled);

    Heap& heap_;
    ClassTable& classes_;
    Linker& linker_;
    Fallbacks fallbacks_;
    std::vector<std::unique_ptr<CompiledCode>> all_;
    std::size_t firstVacant_ = 0;
    std::size_t count_ = 0;
    std::size_t bytes_ = 0;
};

}  // namespace spyglass
