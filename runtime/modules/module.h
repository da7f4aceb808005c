// A module is some primitives over a library of the system's, which is opened on first use. So
// start-up pays for none, and a machine that lacks one runs everything else.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "runtime/primitives/worker.h"

namespace spyglass::modules {

/// The library's class Module signals the error that goes with the kind.
class ModuleError : public std::runtime_error {
public:
    enum class Kind : std::uint8_t { Module, Tls, Certificate, Compression, Database, Constraint };

    ModuleError(Kind itsKind, const std::string& text) : std::runtime_error(text), kind(itsKind) {}

    Kind kind;
};

/// A primitive ends with this to signal the error.
Value answerBySignalling(Vm& vm, ModuleError::Kind kind, std::string_view text);

/// Answers what the action does, or signals the ModuleError that it throws.
Value orSignal(Vm& vm, const auto& action) {
    try {
        return action();
    } catch (const ModuleError& error) {
        return answerBySignalling(vm, error.kind, error.what());
    }
}

/// As answerFromWorker(), for work that may throw a ModuleError.
Value answerFromModule(Vm& vm, WorkKind kind, const char* name, Work work);

inline std::string_view textOf(Bytes bytes) {
    return {reinterpret_cast<const char*>(bytes.elements().data()), bytes.size()};
}

/// It stays open until the program ends. Both of these throw a ModuleError that names the package.
class SharedLibrary {
public:
    SharedLibrary(const char* file, const char* package);
    [[nodiscard]] void* find(const char* name) const;

private:
    const char* file_;
    void* handle_;
};

/// A member for one function, in a struct that starts with a SharedLibrary named `library`.
#define SPYGLASS_IMPORT(name) \
    decltype(&::name) name = std::bit_cast<decltype(&::name)>(library.find(#name))

/// The one instance of such a struct. Opening takes milliseconds, so a worker is the first to ask.
template <typename Functions>
const Functions& opened() {
    static const Functions kFunctions;
    return kFunctions;
}

}  // namespace spyglass::modules
