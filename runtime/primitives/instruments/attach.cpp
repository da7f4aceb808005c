// What the process of a shell's tasks asks of the VM.
#include "runtime/inspect/attach/attached_shell.h"
#include "runtime/loader/loader.h"
#include "runtime/primitives/families.h"

namespace spyglass {
namespace {

struct FrontHandle : Resource {
    explicit FrontHandle(std::weak_ptr<attach::AttachedShell> itsShell)
        : shell(std::move(itsShell)) {}

    std::weak_ptr<attach::AttachedShell> shell;
};

attach::AttachedShell* currentShell(Vm& vm) {
    return dynamic_cast<attach::AttachedShell*>(vm.scheduler.currentConsole());
}

std::optional<Value> attachTakeTask(Vm& vm, Unused /*self*/, String answer) {
    auto* shell = currentShell(vm);
    return shell == nullptr ? std::nullopt : std::optional(shell->takeTaskAfter(answer.utf8()));
}

Value attachSession(Vm& vm, Unused /*self*/) {
    const auto* shell = currentShell(vm);
    return shell == nullptr ? Value::failed() : shell->session();
}

/// Answers the handle with which to tell the front of news.
Value attachKeep(Vm& vm, Value self) {
    auto* shell = currentShell(vm);
    if (shell == nullptr) return Value::failed();
    shell->keepSession(self);
    return makeNative(vm.heap, std::make_unique<FrontHandle>(shell->weak_from_this()));
}

void attachTell(Vm& /*vm*/, Unused /*self*/, String news, Native<FrontHandle> front) {
    if (const auto shell = front->shell.lock()) shell->tell(news.utf8());
}

/// Answers a block, the names that it assigns or declares, and of those the ones that are new.
Value attachCompile(Vm& vm, Unused /*self*/, String code, String fileName) try {
    const SourceUnit unit = compileScript(decodeSource(fileName.utf8(), code.utf8()));
    std::vector<Value> names;
    std::vector<Value> newNames;
    for (const std::string& name : unit.variables) {
        names.push_back(vm.symbols.intern(name));
        if (!vm.globals.find(Scope::User, name)) newNames.push_back(names.back());
    }
    const std::array parts{Loader(vm).prepareScript(unit).value(),
                           makeArray(vm.heap, names).value(), makeArray(vm.heap, newNames).value()};
    return makeArray(vm.heap, parts).value();
} catch (const CompileError& error) {
    return makeString(vm.heap, error.what()).value();
}

}  // namespace

PrimitiveRows attachPrimitives() {
    static constexpr std::array kRows{
        primitive<attachTakeTask>("attachTakeTask"), primitive<attachSession>("attachSession"),
        primitive<attachKeep>("attachKeep"),         primitive<attachTell>("attachTell"),
        primitive<attachCompile>("attachCompile"),
    };
    return kRows;
}

}  // namespace spyglass
