// A host function is a real method, so it shows in stacks and profiles and can be inherited.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "runtime/embed/core.h"
#include "runtime/loader/class_editor.h"
#include "runtime/primitives/processes/fiber.h"

namespace spyglass::inline v1::detail {
namespace {

using enum Error::Kind;

constexpr const char* kSourceName = "(host function)";

/// `at: a1 put: a2 ^HostCall function: 7 with: {a1. a2}`
std::string methodSource(std::string_view selector, std::size_t parameterCount, std::size_t index) {
    std::string pattern;
    std::string arguments;
    for (std::size_t number = 1; number <= parameterCount; ++number) {
        const std::string_view part = selector.substr(0, selector.find(':') + 1);
        pattern += fmt::format("{} a{} ", part.empty() ? selector : part, number);
        arguments += fmt::format("a{}. ", number);
        selector.remove_prefix(part.empty() ? selector.size() : part.size());
    }
    return fmt::format("{}{} ^HostCall function: {} with: {{{}}}", pattern, selector, index,
                       arguments);
}

MethodPointer methodFor(std::string_view selector, std::size_t parameterCount, std::size_t index) {
    MethodPointer method;
    try {
        method =
            compileMethod(decodeSource(kSourceName, methodSource(selector, parameterCount, index)));
    } catch (const CompileError&) {
        method = nullptr;
    }
    if (method == nullptr || method->selector != selector ||
        method->argumentNames.size() != parameterCount) {
        Core::fail(Misuse, fmt::format("'{}' is not a selector for a function of {} parameter{}",
                                       selector, parameterCount, parameterCount == 1 ? "" : "s"));
    }
    return method;
}

ClassPointer emptyClassNamed(std::string_view name) {
    SourceUnit unit;
    try {
        unit =
            compileScript(decodeSource(kSourceName, fmt::format("Object subclass: {} []", name)));
    } catch (const CompileError&) {
        unit = {};
    }
    if (unit.definitions.empty() || unit.definitions.front()->name != name) {
        Core::fail(Misuse, fmt::format("'{}' is not a name for a class", name));
    }
    return unit.definitions.front();
}

}  // namespace

/// A library class of that name is shadowed, so that a new library class never breaks a host.
Class& Core::userClass(std::string_view name) try {
    Class* known = vm().globals.findClass(Scope::User, name);
    if (known != nullptr && known->scope == Scope::User) return *known;
    return ClassEditor(vm()).define(*emptyClassNamed(name), &vm().classes.at(ClassIndex::Object));
} catch (const DefinitionError& error) {
    fail(Misuse, error.what());
}

void Core::define(std::string_view className, std::string_view selector, std::size_t parameterCount,
                  Function function) {
    Vm& vm = livingVm();
    const std::string name = fmt::format("{}>>{}", className, selector);
    const auto known = functionIndices_.find(name);
    auto& functions = vm.extension<HostFunctions>().all;
    const std::size_t index = known == functionIndices_.end() ? functions.size() : known->second;

    const MethodPointer method = methodFor(selector, parameterCount, index);
    Class& side = userClass(className).classSide();
    ClassEditor(vm).addMethod(side, method);
    // In the library's scope, it sees the library's HostCall, and a report blames its caller.
    vm.classes.ownMethod(side, vm.symbols.intern(selector))->scope = Scope::Library;

    // Each call shares ownership, so one under way finishes on the function that it began with.
    functionIndices_[name] = index;
    functions.resize(std::max(functions.size(), index + 1));
    functions[index] = [this, parameterCount,
                        shared = std::make_shared<Function>(std::move(function))](Value arguments) {
        return callHost(*shared, parameterCount, arguments);
    };
}

Value Core::callHost(const Function& function, std::size_t parameterCount, Value arguments) {
    try {
        if (!Array::accepts(arguments) || Array(arguments).size() != parameterCount) {
            fail(Conversion, fmt::format("this host function takes {} arguments", parameterCount));
        }
        std::vector<Handle> handles;
        for (const Value argument : Array(arguments).elements()) {
            handles.push_back(hold(argument));
        }
        return valueOf(make(function(handles)));
    } catch (const Error& error) {
        if (vm().fibers.running()->abortState() != Fiber::AbortState::Normal) throw;
        if (error.kind() == Conversion)
            throw DeferredSend::signal(vm(), "InvalidArgument", error.what());
        if (error.outcome_.core_.lock().get() != this) throw;
        throw DeferredSend{vm().roots.add(vm().libraryGlobal("ForwardedError")),
                           "forward:", vm().roots.add(valueOf(error.outcome_))};
    }
}

}  // namespace spyglass::inline v1::detail
