// What the process of an attached shell asks of the VM.
#include <array>

#include "runtime/inspect/attach/attached_shell.h"
#include "runtime/loader/loader.h"
#include "runtime/primitives/families.h"

namespace spyglass {
namespace {

std::optional<Value> attachTakeTask(Vm& vm, Unused /*self*/, String answer) {
    auto* shell = dynamic_cast<attach::AttachedShell*>(vm.scheduler.currentConsole());
    return shell == nullptr ? std::nullopt : std::optional(shell->takeTaskAfter(answer.utf8()));
}

Value attachCompile(Vm& vm, Unused /*self*/, String code) try {
    return Loader(vm).prepareScript(compileScript(decodeSource("attach", code.utf8()))).value();
} catch (const CompileError& error) {
    return makeString(vm.heap, error.what()).value();
}

}  // namespace

PrimitiveRows attachPrimitives() {
    static constexpr std::array kRows{
        primitive<attachTakeTask>("attachTakeTask"),
        primitive<attachCompile>("attachCompile"),
    };
    return kRows;
}

}  // namespace spyglass
